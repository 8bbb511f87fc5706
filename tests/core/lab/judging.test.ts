import { expect, test } from 'vitest';
import { countOf, judge, stepsFired, zeroAtMoment } from '../../../src/core/lab/judging';
import { FLAT } from '../../../src/core/tilt/angles';
import { held, record } from './sample-lab';

const USUAL = { threshold: 14, beatMs: 170 };
const timesOf = (recording, terms = USUAL) =>
  stepsFired(recording, FLAT, terms).map(({ at }) => at);

test('the first step comes at the crossing, and the rest on the beat between readings', () => {
  const recording = record(held(2, (at) => ({ gamma: at >= 1000 && at < 1600 ? 20 : 0 })));
  expect(stepsFired(recording, FLAT, USUAL)).toEqual(
    [1000, 1170, 1340, 1510].map((at) => ({ at, direction: 'right' })),
  );
  expect(timesOf(recording, { threshold: 19.9, beatMs: 400 })).toEqual([1000, 1400]);
  expect(timesOf(recording, { threshold: 20, beatMs: 170 })).toEqual([]);
});

test('a natural grip runs away without calibration, and steers with it', () => {
  const recording = record(held(2, (at) => ({ beta: 25, gamma: at >= 1500 ? -18 : 0 })));
  const [right, raw] = [true, false].map((calibrated) =>
    judge(recording, { ...USUAL, zeroAt: 500, calibrated }),
  );
  expect(right.zero).toEqual({ beta: 25, gamma: 0 });
  expect(right.steps.map(({ direction }) => direction)).toEqual(['left', 'left', 'left']);
  expect([countOf(raw.steps, 'down'), raw.steps.length]).toEqual([12, 12]);
});

test('the zero is the mean of the half second before its moment', () => {
  const recording = record(held(2, (at) => ({ beta: at / 100 })));
  expect(zeroAtMoment(recording, 1000)).toEqual({ beta: 7.5, gamma: 0 });
  expect(zeroAtMoment(recording, 0)).toEqual(FLAT);
});

test('face down gives no zero and no steps, and upright gives no sideways steps', () => {
  const faceDown = record(held(1, () => ({ gamma: 170 })));
  expect(zeroAtMoment(faceDown, 500)).toBeNull();
  expect(timesOf(faceDown)).toEqual([]);
  const upright = record(held(1, (at) => ({ beta: 85, gamma: at > 600 ? 60 : 0 })));
  expect(judge(upright, { ...USUAL, zeroAt: 500, calibrated: true }).steps).toEqual([]);
});

test('a silent board stops steering, and a silent phone does not', () => {
  const samples = [
    { at: 0, beta: 0, gamma: 30 },
    { at: 900, beta: 0, gamma: 0 },
  ];
  expect(timesOf(record(samples))).toEqual([0, 170]);
  expect(timesOf(record(samples, { kind: 'phone' }))).toEqual([0, 170, 340, 510, 680, 850]);
  expect(timesOf(record(samples.slice(0, 1), { kind: 'phone', ms: 400 }))).toEqual([0, 170, 340]);
});

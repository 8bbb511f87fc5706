import { mean, standardDeviation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { createSimulatedSensor, createTremor } from '../../../src/core/board/simulation';
import { azar } from '../../../src/core/lesson/azar';

const minuteOf = (next) => Array.from({ length: 3000 }, () => next().gamma);
const onRamp = (index) => {
  const measure = createSimulatedSensor(index, azar(61));
  return minuteOf(() => measure({ beta: 0, gamma: 10 }, 0));
};

test('at rest it has a real board’s noise, and two sensors disagree by their offsets', () => {
  const [first, second] = [onRamp(0), onRamp(1)];
  expect(standardDeviation(first)).toBeCloseTo(0.2, 1);
  expect(mean(first)).toBeCloseTo(11.3, 0);
  expect(mean(second)).toBeCloseTo(9, 0);
});

test('a hand is several times less steady than a desk', () => {
  expect(standardDeviation(minuteOf(createTremor(azar(61))))).toBeCloseTo(0.9, 0);
});

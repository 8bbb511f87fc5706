// The expected figures come from NumPy and SciPy: std(ddof=1), percentile, polyfit and pearsonr.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { liesFlatAndStill, noiseOf } from '../../../src/core/lab/noise';
import { correlationOf, histogramOf, summarise } from '../../../src/core/lab/statistics';
import { held, record } from './sample-lab';

const near = (value) => expect.closeTo(value, 8);
const minute = Array.from({ length: 3000 }, (_, i) => ({
  at: i * 20 + (i % 3),
  gamma: (((i * i * 7 + i * 3) % 11) + 3 + Math.floor(i / 1000)) / 10,
  beta: (-((i * i) % 7) - 12) / 10,
}));

test('a minute of noise', () => {
  expect(noiseOf(record(minute))).toMatchObject({
    gamma: {
      ...{ mean: near(0.799933333), deviation: near(0.355830766), drift: near(0.266187245) },
      ...{ min: 0.3, max: 1.5, range: near(1.2) },
    },
    beta: {
      ...{ mean: near(-1.399966667), deviation: near(0.141456715), drift: near(-0.00020028) },
      ...{ min: -1.6, max: -1.2, range: near(0.4) },
    },
    ...{ count: 3000, rate: near(49.998332833), gaps: 0, lost: 0, pose: 'level' },
  });
});

test('its histogram has a bin for each tenth, empty ones too', () => {
  const bins = histogramOf([minute.map(({ gamma }) => gamma)]);
  expect([bins[0].from, bins.at(-1).to]).toEqual([0.3, 1.5]);
  expect(bins.map(({ counts }) => counts[0])).toEqual([
    182, 363, 364, 364, 272, 273, 273, 182, 182, 0, 182, 182, 181,
  ]);
});

test('every reading falls in the bin that says it holds it', () => {
  const angle = fc.integer({ min: -1800, max: 1800 }).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(fc.array(fc.array(angle, { minLength: 1 }), { minLength: 1 }), (series) => {
      const bins = histogramOf(series);
      expect(bins.length).toBeLessThanOrEqual(41);
      series.forEach((angles, which) => {
        const within = bins.map(({ from, to }) => angles.filter((a) => a >= from && a <= to));
        expect(bins.map(({ counts }) => counts[which])).toEqual(within.map((all) => all.length));
        expect(within.flat()).toHaveLength(angles.length);
      });
    }),
  );
});

test('quartiles are interpolated', () => {
  expect(summarise([28, 6, 10, 3, 14, 6, 20, 10])).toMatchObject({ q1: 6, median: 10, q3: 15.5 });
});

test('a correlation and its interval', () => {
  const seconds = [12.4, 30.1, 18, 45.5, 22.2, 60, 9.8, 38, 27.7, 51.3];
  const efficiency = [100, 71, 88, 64, 93, 55, 97, 80, 62, 77];
  expect(correlationOf(seconds.map((x, i) => [x, efficiency[i]]))).toEqual({
    r: near(-0.797834384),
    low: expect.closeTo(-0.95015978, 6),
    high: expect.closeTo(-0.33799631, 6),
  });
});

test('a correlation needs four points that vary, and a perfect one stays a number', () => {
  expect(correlationOf([1, 2, 3].map((x) => [x, x]))).toBeNull();
  expect(correlationOf([1, 2, 3, 4].map((x) => [x, 100]))).toBeNull();
  expect(correlationOf([0.1, 0.2, 0.3, 0.7].map((x) => [x, x])).low).toBeCloseTo(1);
});

test.each([
  ['flat and still', { beta: -2, gamma: 3 }, 0.2, true],
  ['shaken', {}, 3, false],
  ['propped up', { beta: 30 }, 0.2, false],
  ['face down', { gamma: 179 }, 0, false],
])('whether a sensor %s tells its offset', (_, pose, noise, usable) => {
  expect(liesFlatAndStill(record(held(2, () => pose, noise)))).toBe(usable);
});

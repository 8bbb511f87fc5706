import { expect, test } from 'vitest';
import { shareExamined, survey } from '../../../src/core/lab/cost';

test('100 seeds give the figures of a separate carver and solver in Python', () => {
  const work = survey(100);
  let state = work.next();
  while (!state.done) state = work.next();
  const rows = state.value.sizes.map(({ size, mean, min, q1, q3, max }) =>
    [size, mean.toFixed(2), min, q1, q3, max].join(' '),
  );
  expect(rows).toEqual([
    '5 16.51 9 12 21 25',
    '11 78.22 26 56 99.5 121',
    '16 157.33 56 110.75 208.75 256',
    '21 259.84 62 169.75 347 440',
    '26 419.60 116 297.25 552.75 675',
    '31 577.85 149 402.75 746.25 960',
  ]);
  expect(shareExamined(state.value)).toBeCloseTo(0.60618364, 7);
});

import { expect, test } from 'vitest';
import { parseRamp, rampAngle, slopeAngle } from '../../../src/core/lab/ramp';

test('the angles of a ramp and of a sensor turned on it', () => {
  expect(rampAngle({ height: 10.5, length: 50 })).toBeCloseTo(12.1223522, 6);
  expect(slopeAngle({ beta: 0, gamma: -30 })).toBeCloseTo(30, 6);
  expect(slopeAngle({ beta: 30, gamma: 40 })).toBeCloseTo(48.4392374, 6);
});

test.each(['10,5', '10.5', "10'5", '10’5', ' 10,50 cm ', '10,5CM.'])('%j is 10.5', (typed) => {
  expect(parseRamp(typed, '50').value).toEqual({ height: 10.5, length: 50 });
});

test('a ramp that is half typed is no ramp and no mistake', () => {
  expect(parseRamp('10,', ' ')).toEqual({ ok: true, value: null });
});

test.each([
  ['diez', '50', 'notALength'],
  ['-3', '50', 'notALength'],
  ['0,1 m', '50', 'notALength'],
  ['1e1', '', 'notALength'],
  ['10', '501', 'rampTooLong'],
  ['0', '0', 'rampWithoutLength'],
  ['50', '10', 'rampTooHigh'],
])('%j by %j is refused', (height, length, id) => {
  expect(parseRamp(height, length).problem.id).toBe(id);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/core/maze/grid';
import { anglesOf, FLAT, gravityOf } from '../../../src/core/tilt/angles';
import { remap } from '../../../src/core/tilt/axes';
import { decide } from '../../../src/core/tilt/decide';
import cases from '../../cases/tilt.json';

const phone = (beta, gamma, screenAngle = 0) => anglesOf(gravityOf({ beta, gamma }, screenAngle));

test.each(cases)(
  '$reading from zero $calibration is $direction',
  ({ reading, calibration, direction }) => {
    expect(decide(reading, calibration, 14)).toBe(direction);
    expect(decide(phone(reading.beta, reading.gamma), calibration, 14)).toBe(direction);
  },
);

test('an unturned phone keeps its angles to the tenth', () => {
  const tenths = fc.integer({ min: -890, max: 890 }).map((value) => value / 10);
  fc.assert(
    fc.property(
      tenths,
      tenths,
      (beta, gamma) => void expect(phone(beta, gamma)).toEqual({ beta, gamma }),
    ),
  );
});

test('a phone’s angles turn with its screen', () => {
  expect([0, 90, 180, 270].map((angle) => decide(phone(20, 0, angle), FLAT, 14))).toEqual([
    'down',
    'right',
    'up',
    'left',
  ]);
});

test('near upright, only the other axis steers', () => {
  const zero = { beta: 85, gamma: 0 };
  expect([decide(phone(89, 60), zero, 14), decide(phone(91, -60), zero, 14)]).toEqual([null, null]);
  expect(decide({ beta: 76, gamma: 120 }, FLAT, 14)).toBe('down');
  expect(decide({ beta: 74, gamma: 80 }, FLAT, 14)).toBe('right');
});

test('face down, nothing steers', () => {
  expect([decide({ beta: 30, gamma: 170 }, FLAT, 14), decide(phone(150, 20), FLAT, 14)]).toEqual([
    null,
    null,
  ]);
});

test('axes can be swapped and inverted', () => {
  const under = (axes) => DIRECTIONS.map((side) => remap(side, axes));
  expect(under({})).toEqual(['up', 'right', 'down', 'left']);
  expect(under({ invertSideways: true })).toEqual(['up', 'left', 'down', 'right']);
  expect(under({ swapAxes: true, invertForwards: true })).toEqual(['left', 'up', 'right', 'down']);
});

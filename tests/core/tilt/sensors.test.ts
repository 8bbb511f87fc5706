import { beforeEach, expect, test } from 'vitest';
import { Sensors } from '../../../src/core/tilt/sensors';

let sensors;
beforeEach(() => (sensors = new Sensors()));

const feed = (at, reading = {}) =>
  sensors.feed({ sensor: 'one', kind: 'board', beta: 0, gamma: 0, buttons: 0, at, ...reading });

test('the zero is the mean of the half second before the press, not of the press', () => {
  feed(0, { beta: 60 });
  for (let at = 500; at < 1000; at += 20) feed(at, { beta: at < 900 ? 30 : 35, gamma: 2 });
  feed(1000, { beta: 70, gamma: 40, buttons: 1 });
  expect(sensors.steering(1000).zero).toEqual({ beta: 31, gamma: 2 });
});

test('buttons 0, 1, 1, 0 are one press', () => {
  expect([0, 1, 1, 0, 2, 3].map((buttons, i) => feed(i * 20, { buttons }))).toEqual([
    0, 1, 0, 0, 2, 1,
  ]);
});

test('a silent board steers nothing, and comes back with its zero', () => {
  feed(0, { beta: 20 });
  sensors.calibrate('one', 10);
  expect(sensors.steering(299)?.id).toBe('one');
  expect(sensors.steering(300)).toBeNull();
  feed(9000);
  expect(sensors.steering(9000).zero).toEqual({ beta: 20, gamma: 0 });
  sensors.drop('one');
  expect(sensors.steering(9001)).toBeNull();
});

test('a steady phone still steers, and calibrates on its last reading', () => {
  feed(0, { kind: 'phone', beta: 35 });
  sensors.calibrate('one', 60_000);
  expect(sensors.steering(60_000).zero).toEqual({ beta: 35, gamma: 0 });
});

test('a phone that was steady until the tap shook it takes the steady zero', () => {
  feed(0, { kind: 'phone', beta: 35 });
  feed(4970, { kind: 'phone', beta: 55 });
  feed(4990, { kind: 'phone', beta: 65 });
  sensors.calibrate('one', 5000);
  expect(sensors.steering(5000).zero).toEqual({ beta: 37, gamma: 0 });
});

test('a button held from the first frame is one press', () => {
  expect([1, 1, 0, 1].map((buttons, i) => feed(i * 20, { buttons }))).toEqual([1, 0, 0, 1]);
});

test('of two boards, the last to press A steers, each with its own zero', () => {
  feed(0, { beta: 5 });
  feed(0, { sensor: 'two', beta: 9 });
  expect(sensors.steering(0).id).toBe('one');
  feed(20, { sensor: 'two', buttons: 1 });
  expect(sensors.steering(20)).toMatchObject({ id: 'two', zero: { beta: 9 } });
  feed(40, { buttons: 1 });
  expect(sensors.steering(40)).toMatchObject({ id: 'one', zero: { beta: 5 } });
});

test('a board steers before a laptop’s own sensor', () => {
  feed(0, { sensor: 'phone', kind: 'phone' });
  feed(10);
  expect(sensors.steering(10).id).toBe('one');
});

test('a zero is not taken face down, and ignores the sideways noise of an upright board', () => {
  feed(0, { gamma: 179 });
  expect(sensors.calibrate('one', 0)).toBe(false);
  feed(1000, { beta: 88, gamma: 32 });
  sensors.calibrate('one', 1000);
  expect(sensors.steering(1000).zero).toEqual({ beta: 88, gamma: 0 });
});

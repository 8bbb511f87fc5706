import { expect, test } from 'vitest';
import { Identities } from '../../../src/core/board/identities';
import { conditionAfter, isMicrobit, realSerial, versionOf } from '../../../src/core/board/usb';
import { SERIALS } from '../../support/drive';

test.each([
  [{ vendorId: '0d28', productId: '0204' }, true],
  [{ vendorId: '0D28', productId: '0204', manufacturer: 'Microsoft', serialNumber: '6' }, true],
  [{ pnpId: 'USB\\VID_0D28&PID_0204&MI_01\\6&2B1F&0&0001' }, true],
  [{ vendorId: '2341', productId: '0043' }, false],
  [{ vendorId: '0d28', productId: '0205' }, false],
  [{}, false],
])('%j is a micro:bit: %s', (fields, expected) => {
  expect(isMicrobit({ path: 'COM3', ...fields })).toBe(expected);
});

test('reads the version from a serial number that is one', () => {
  const serials = [SERIALS.v1, SERIALS.v2.toUpperCase(), '9999'.repeat(12), '6', undefined];
  expect(serials.map(realSerial).map(versionOf)).toEqual(['V1', 'V2', null, null, null]);
});

test.each([
  ['Error: Permission denied, cannot open /dev/ttyACM0', 'denied'],
  ['Error: Operation not permitted, cannot open /dev/tty.usbmodem1102', 'denied'],
  ['Error Resource temporarily unavailable Cannot lock port', 'busy'],
  ['Error: Device or resource busy, cannot open /dev/ttyACM0', 'busy'],
  ['Error: Resource busy, cannot open /dev/tty.usbmodem1102', 'busy'],
  ['Opening COM3: Access denied', 'busy'],
  ['Opening COM3: File not found', 'missing'],
  ['Opening COM3: Unknown error code 433', 'missing'],
  ['Error: No such file or directory, cannot open /dev/ttyACM0', 'missing'],
  ['Open (SetCommState): Unknown error code 31', 'open-failed'],
  ['Error: Input/output error, cannot open /dev/ttyACM0', 'open-failed'],
])('“%s” means %s', (text, expected) => {
  const { state, cause } = conditionAfter(text);
  expect(cause ?? state).toBe(expected);
});

test('boards that swap ports keep their ids and numbers', () => {
  const known = new Identities();
  const before = [known.claim('COM3', SERIALS.v1), known.claim('COM4', SERIALS.v2)];
  before.forEach((identity) => known.release(identity));
  expect(known.claim('COM3', SERIALS.v2)).toMatchObject({ id: SERIALS.v2, number: 2 });
  expect(known.claim('COM4', SERIALS.v1)).toMatchObject({ id: SERIALS.v1, number: 1 });
});

test('boards plugged in one after another are each number 1', () => {
  const known = new Identities();
  known.release(known.claim('COM3', SERIALS.v1));
  expect(known.claim('COM3', SERIALS.v2)).toMatchObject({ id: SERIALS.v2, number: 1 });
  expect(known.claim('COM4', SERIALS.v1).number).toBe(2);
});

test('without serial numbers, a board is known by its port, or as the one that left', () => {
  const known = new Identities();
  const [first, second] = [known.claim('COM3', null), known.claim('COM4', null)];
  expect(first.id).not.toBe(second.id);
  known.release(first);
  known.release(second);
  expect(known.claim('COM3', null)).toBe(first);
  expect(known.claim('COM9', null)).toBe(second);
});

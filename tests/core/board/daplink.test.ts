import { expect, test } from 'vitest';
import { driveOf, explainFailure, readDrive } from '../../../src/core/board/daplink';
import { detailsOf, SERIALS } from '../../support/drive';

const { v1, v2 } = SERIALS;
const [E, F] = [readDrive('E:', '', detailsOf(v1)), readDrive('F:', '', detailsOf(v2))];
const BOOT = readDrive('G:', '', detailsOf(v2, 'Bootloader'));

test('knows a board’s drive by its details, and the bootloader’s also by its label', () => {
  expect(E).toEqual({ path: 'E:', serial: v1, maintenance: false, remounts: '0' });
  expect(BOOT.maintenance).toBe(true);
  expect(readDrive('/m', 'MAINTENANCE 1', null).maintenance).toBe(true);
  expect(readDrive('/m', 'MICROBIT', null)).toBeNull();
  expect(readDrive('/m', 'DAPLINK', detailsOf('0240'.repeat(12)))).toBeNull();
  expect(readDrive('/m', 'PENDRIVE', 'mis notas')).toBeNull();
});

test.each([
  ['its own among several', v2, [v1], [E, F], 'F:'],
  ['never another board’s', v2, [], [E], 'noDrive'],
  ['the only one, for a board without a serial number', null, [], [E], 'E:'],
  ['the one that no other board owns', null, [v1], [E, F], 'F:'],
  ['no guess between two drives', null, [], [E, F], 'whichDrive'],
  ['no guess between two boards', null, [null], [E], 'whichDrive'],
  ['never the bootloader’s', v2, [], [BOOT], 'inMaintenance'],
  ['nor when it is the only one', null, [], [BOOT], 'inMaintenance'],
])('chooses %s', (_, serial, others, drives, expected) => {
  const found = driveOf(serial, others, drives);
  expect(found.ok ? found.value.path : found.problem.id).toBe(expected);
});

test.each([
  ['The transfer timed out.', 'failTransfer'],
  ['File sent out of order by PC. Target might not be programmed correctly.', 'failTransfer'],
  ['The hex file cannot be decoded. Checksum calculation failure occurred.', 'failTransfer'],
  ['The hex file cannot be decoded. Parser logic failure occurred.', 'failFile'],
  ['The application image is not compatible with the target.', 'failFile'],
  ['Failed to reset/halt the target MCU', 'failBoard'],
])('explains “%s”, with or without a label', (detail, id) => {
  const expected = { id, values: { detail } };
  expect(explainFailure(`error: ${detail}\r\ntype: transient, user\r\n`)).toEqual(expected);
  expect(explainFailure(`${detail}\r\n`)).toEqual(expected);
});

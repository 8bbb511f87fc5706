import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  compileForSimulator,
  compileHex,
  HEX_PATH,
  readProject,
} from '../../firmware/tools/compile';
import { sha256 } from '../../firmware/tools/makecode';
import { hexFor, recordsOf, V1, V2 } from './universal-hex';

const committed = readFileSync(HEX_PATH, 'utf8');

test('the committed hex is what the source builds', async () => {
  expect(sha256(await compileHex()), 'Run `npm run firmware`').toBe(sha256(committed));
});

test.each([
  ['V1', V1],
  ['V2', V2],
])('it holds the program for a %s', (_, boardId) => {
  const records = recordsOf(hexFor(boardId, committed));
  const flash = Buffer.concat(records.map((record) => record.subarray(4, -1)));
  expect(flash.includes('T,\0')).toBe(true);
});

test('a mistake in the source is reported with its place', async () => {
  const project = { ...readProject(), 'main.ts': '\nbasic.pausa(20)' };
  await expect(compileForSimulator(project)).rejects.toThrow(/main\.ts\(2,\d+\).*pausa/);
});

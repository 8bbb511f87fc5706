import { expect, test } from 'vitest';
import {
  addressStoredIn,
  DEFAULT_CHAPTER,
  parseAddress,
} from '../../../src/core/lab/chapter-address';

test.each([
  'https://example.org/nivel',
  ' example.org/nivel\n',
  'HTTPS://Example.org/nivel',
  '«https://example.org/nivel»',
  '<https://example.org/nivel>',
])('%j is the same address', (typed) => {
  expect(parseAddress(typed).value).toBe('https://example.org/nivel');
});

test.each([
  ['  ', 'addressEmpty'],
  ['http://example.org/', 'notHttps'],
  ['javascript:alert(1)', 'notHttps'],
  ['file:///nivel.html', 'notHttps'],
  ['el nivel de burbuja', 'notAnAddress'],
  ['nivel', 'notAnAddress'],
  ['https://', 'notAnAddress'],
  ['https://ana:clave@example.org/', 'notAnAddress'],
  [`https://example.org/${'a'.repeat(300)}`, 'addressTooLong'],
  [`https://example.org/${'ñ'.repeat(100)}`, 'addressTooLong'],
])('%j is refused', (typed, id) => {
  expect(parseAddress(typed).problem.id).toBe(id);
});

test('version 1 of the stored form opens, also after Notepad', () => {
  const stored = '{"version":1,"address":"https://example.org/nivel"}';
  for (const text of [stored, `\uFEFF${stored}\r\n`]) {
    expect(addressStoredIn(text)).toBe('https://example.org/nivel');
  }
});

test.each([null, '', 'null', '{"version":1', '{"address":5}', '{"address":"http://example.org"}'])(
  'stored %j gives the default',
  (stored) => expect(addressStoredIn(stored)).toBe(DEFAULT_CHAPTER),
);

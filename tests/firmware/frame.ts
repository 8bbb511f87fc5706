import { expect } from 'vitest';

/** Checks one line against the protocol, strictly and without the product's own reader. */
export function readFrame(line) {
  expect(line).toMatch(/^T,\d{1,3}(,(0|-?[1-9]\d*)){5},[0-3]\*\d{1,3}\r\n$/);
  const [body, sum] = line.split('*');
  expect(Number(sum)).toBe(Buffer.from(body).reduce((total, byte) => total + byte, 0) % 256);
  const [sequence, pitch, roll, x, y, z, buttons] = body.split(',').slice(1).map(Number);
  return { sequence, pitch, roll, x, y, z, buttons };
}

export const wholeLines = (text) => text.match(/.*\r?\n/g) ?? [];

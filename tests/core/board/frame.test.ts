import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLine } from '../../../src/core/board/frame';
import { frame, POSES, summed } from '../../support/frames';

const GOOD = 'T,7,0,300,512,0,-887,0*78';
const READING = { sequence: 7, beta: 0, gamma: 30, x: 512, y: 0, z: -887, buttons: 0 };

test.each([
  ['LF', GOOD],
  ['CRLF', `${GOOD}\r`],
  ['LF CR', `\r${GOOD}`],
  ['padding', `${GOOD}     \r`],
  ['a NUL in front', `\0${GOOD}\r`],
  ['noise in front', `\x80\xfe\0x${GOOD}\r`],
  ['another program’s last words in front', `hola${GOOD}\r`],
])('reads a frame with %s', (_, line) => {
  expect(readLine(line)).toEqual({ kind: 'frame', frame: READING });
});

test.each([
  ['a lost digit', 'T,7,0,30,512,0,-887,0*78'],
  ['a lost sum', 'T,7,0,300,512,0,-887,0'],
  ['a lost start', '00,512,0,-887,0*78'],
  ['two whole lines joined', GOOD + GOOD],
  ['two lines that lost their LF', `${GOOD}\r${GOOD}`],
  ['an old cut line joined to a new one', `\0T,3,12,-4${GOOD}`],
  ['the first half round an overflow', 'T,7,0,3<DAPLink:Overflow>'],
  ['an empty field', summed('T,7,,300,512,0,-887,0')],
  ['a missing field', summed('T,7,0,300,512,0,-887')],
  ['a field too many', summed('T,7,0,300,512,0,-887,0,0')],
  ['a fraction', summed('T,7,0,30.5,512,0,-887,0')],
  ['an exponent', summed('T,7,0,3e2,512,0,-887,0')],
  ['a sequence out of range', summed('T,1000,0,300,512,0,-887,0')],
  ['a pitch out of range', summed('T,7,901,300,512,0,-887,0')],
  ['a roll out of range', summed('T,7,0,-1801,512,0,-887,0')],
  ['an axis out of range', summed('T,7,0,300,5120,0,-887,0')],
  ['buttons out of range', summed('T,7,0,300,512,0,-887,4')],
])('calls %s damage', (_, line) => {
  expect(readLine(line)).toEqual({ kind: 'damaged' });
});

test('a line without an end is foreign, even if it looks like pieces of frames', () => {
  expect(readLine('T,1,2,3,'.repeat(24)).kind).toBe('foreign');
});

test('tells later line types from other programs', () => {
  expect(readLine(summed('V,2,hola')).kind).toBe('unknown');
  for (const line of ['x:512', 'T,21', '12,40,-1024', '\x80\0\xf8', 'Traceback (most recent)']) {
    expect(readLine(line).kind).toBe('foreign');
  }
});

test.each([POSES.dead, POSES.stuck, '0,0,0,0,-2048', '0,0,0,2032,0'])(
  'gives no reading for %s',
  (pose) => expect(readLine(frame(1, pose)).kind).toBe('impossible'),
);

const axis = fc.integer({ min: -1999, max: 1999 });
const anyFrame = fc
  .tuple(fc.nat(999), fc.integer({ min: -900, max: 900 }), axis, axis, axis, fc.nat(3))
  .map(([n, angle, x, y, z, held]) =>
    frame(n, `${angle},${-angle},${x},${y},${z || 1}`, held).trim(),
  );

test('a frame that has lost any one character is never a reading', () => {
  fc.assert(
    fc.property(anyFrame, (line) => {
      expect(readLine(line).kind).toBe('frame');
      for (let at = 0; at < line.length; at++) {
        expect(readLine(line.slice(0, at) + line.slice(at + 1)).kind).not.toBe('frame');
      }
    }),
  );
});

test('a frame joined to any beginning of another is never a reading', () => {
  fc.assert(
    fc.property(anyFrame, anyFrame, (first, second) => {
      for (let at = 1; at <= first.length; at++) {
        expect(readLine(first.slice(0, at) + second).kind).toBe('damaged');
      }
    }),
  );
});

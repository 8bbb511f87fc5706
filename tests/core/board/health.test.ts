import { expect, test } from 'vitest';
import { readLine } from '../../../src/core/board/frame';
import { Health } from '../../../src/core/board/health';
import { frame, POSES, summed } from '../../support/frames';

const good = (n) => frame(n);
const broken = (n) => frame(n).replace('1024', '124');
const everyNth = (nth) => (n) => (n % nth === 0 ? broken(n) : good(n));
const nothing = () => '';

/** Plays phases of [frame times, what is sent at each], and lists the states gone through. */
function play(...phases) {
  const health = new Health(0);
  const states = [];
  let tick = 0;
  for (const [count, say] of phases) {
    for (let i = 0; i < count; i++, tick++) {
      const text = say(tick);
      if (text) health.hearBytes(text.length, tick * 20);
      if (text.endsWith('\n')) health.hearLine(readLine(text), tick * 20);
      const state = health.state(tick * 20);
      if (state && state !== states.at(-1)) states.push(state);
    }
  }
  return { states: states.join(' '), counts: health.counts };
}

test.each([
  ['a board that boots', 'streaming', [10, nothing], [50, good]],
  ['no bytes', 'silent', [100, nothing]],
  ['a NUL before the first frame', 'streaming', [1, () => '\0'], [5, nothing], [50, good]],
  ['frames that stop', 'streaming silent', [20, good], [100, nothing]],
  ['a reset in mid-line', 'streaming silent', [20, good], [1, () => 'T,21,0'], [100, nothing]],
  ['another program', 'foreign streaming', [100, () => 'x:12\r\n'], [1, good]],
  ['bytes with no line end', 'foreign streaming', [100, () => '\x80\0'], [1, good]],
  ['a program that prints every 3 s', 'foreign', [900, (n) => (n % 150 ? '' : 'hola\n')]],
  ['a program that prints once', 'foreign silent', [1, () => 'hola\n'], [400, nothing]],
  ['only later line types', 'foreign', [100, () => `${summed('V,2')}\n`]],
  [
    'later line types among frames',
    'streaming',
    [200, (n) => (n % 2 ? `${summed('V,2')}\n` : good(n))],
  ],
  ['one line in ten damaged', 'streaming', [500, everyNth(10)]],
  [
    'every other line damaged',
    'streaming garbled streaming',
    [60, good],
    [200, everyNth(2)],
    [20, good],
  ],
  ['every line damaged', 'garbled silent', [100, broken], [100, nothing]],
  ['a dead sensor', 'faulty streaming', [1, (n) => frame(n, POSES.dead)], [1, good]],
  ['a sensor that dies', 'streaming faulty', [10, good], [1, (n) => frame(n, POSES.dead)]],
  ['an axis that sticks', 'streaming faulty', [10, good], [30, (n) => frame(n, POSES.stuck)]],
  // Recordings of real boards being shaken clip for up to seven frames in a row.
  ['a hard shake', 'streaming', [200, (n) => frame(n, n % 10 < 3 ? POSES.flat : POSES.stuck)]],
])('%s: %s', (_, states, ...phases) => {
  expect(play(...phases).states).toBe(states);
});

test('counts damaged and lost lines, over the wrap of the sequence', () => {
  const { counts } = play([
    1100,
    (n) => (n === 5 ? broken(n) : n >= 999 && n < 1002 ? '' : good(n)),
  ]);
  expect(counts).toEqual({ frames: 1096, damaged: 1, lost: 4 });
});

test('a restarted sequence has lost nothing', () => {
  const { counts } = play([700, good], [10, nothing], [50, (n) => good(n - 710)]);
  expect(counts.lost).toBe(0);
});

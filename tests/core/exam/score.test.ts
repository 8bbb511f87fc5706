import { expect, it } from 'vitest';
import { scoreAnswer } from '../../../src/core/exam/score';

// The way out is right, right, down, down. Down from the start is a dead end, four cells deep.
const cells = [
  [9, 5, 3],
  [10, 11, 10],
  [12, 6, 14],
];
const room = { question: { kind: 'walk', cells, fog: null }, key: [] };
const SIDES = { u: 'up', r: 'right', d: 'down', l: 'left' };
const walk = (letters, ms = 200) => ({
  kind: 'walk',
  moves: [...letters].map((letter, index) => [index * ms, SIDES[letter]]),
});

it.each([
  ['a perfect walk', 'rrdd', 1],
  ['bumps', 'uulrrrrdd', 1],
  ['wavering', 'rlrlrrdudd', 1],
  ['overshooting by a cell', 'durrdd', 1],
  ['two cells of straying', 'ddrluurrdd', 0.75],
  ['half the way', 'rr', 0.25],
  ['half the way and back', 'rrll', 0.25],
  ['only the dead end', 'ddru', 0],
])('marks %s', (_, letters, share) => {
  expect(scoreAnswer(room, walk(letters))).toEqual({ share, answered: true, mistake: null });
  expect(scoreAnswer(room, walk(letters, 60_000)).share).toBe(share);
});

it('names the mistake behind a wrong option', () => {
  const item = { question: { kind: 'mask' }, key: ['andAdds', null, 'andIsOr', 'invertsTest'] };
  const choose = (option) => scoreAnswer(item, { kind: 'choice', option });
  expect(choose(1)).toEqual({ share: 1, answered: true, mistake: null });
  expect(choose(2)).toEqual({ share: 0, answered: true, mistake: 'andIsOr' });
  for (const blank of [choose(null), choose(4), scoreAnswer(item), scoreAnswer(item, walk('r'))])
    expect(blank).toEqual({ share: 0, answered: false, mistake: null });
});

it('leaves an open answer to the teacher, unless it is blank', () => {
  const item = { question: { kind: 'open' }, key: [] };
  expect(scoreAnswer(item, { kind: 'text', text: 'Porque sí' }).share).toBeNull();
  expect(scoreAnswer(item, { kind: 'text', text: ' \n' }).share).toBe(0);
});

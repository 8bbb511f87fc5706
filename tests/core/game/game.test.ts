import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  efficiency,
  efficiencyOf,
  elapsedMs,
  expire,
  move,
  newGame,
  trailOf,
} from '../../../src/core/game/game';
import { replay, runOf, scoreOf } from '../../../src/core/game/run';
import { runSchema } from '../../../src/core/game/run-schema';
import { DIRECTIONS } from '../../../src/core/maze/grid';
import { layoutOf } from '../../../src/core/maze/layout';
import { plainTerms } from '../../../src/core/maze/terms';
import { directionsOf } from '../../support/mazes';

const ROOM = plainTerms({ size: 3, seed: 0 });
const CONDITIONS = {
  controls: ['keyboard'],
  threshold: 14,
  beatMs: 170,
  helped: false,
  modified: false,
};

/** One move a second, from second 5. */
const play = (letters, terms = ROOM, mover = undefined) =>
  directionsOf(letters).reduce(
    (game, side, i) => move(game, side, 5000 + i * 1000, mover),
    newGame(layoutOf(terms), terms),
  );

test('a bump is counted apart, and does not start the clock', () => {
  const game = play('UDRRDD');
  expect(game).toMatchObject({ steps: 4, bumps: 2, status: 'won' });
  expect(elapsedMs(game, 99_000)).toBe(3000);
  expect(efficiencyOf(game)).toBe(100);
  expect(trailOf(game)).toHaveLength(5);
  expect(elapsedMs(play('UD'), 99_000)).toBe(0);
});

test('efficiency rounds down, and only a win has one', () => {
  expect([
    efficiency(4, 6),
    efficiency(999, 1000),
    efficiency(29, 100),
    efficiency(57, 100),
  ]).toEqual([66, 99, 29, 57]);
  expect(efficiencyOf(play('RR'))).toBeNull();
});

test('nothing moves after the exit', () => {
  expect(play('RRDDLL')).toMatchObject({ steps: 4, lynx: { x: 2, y: 2 } });
});

test('the run ends when the time limit is reached, not a moment before', () => {
  const game = play('R', { ...ROOM, timeLimit: 3 });
  expect(expire(game, 7999).status).toBe('playing');
  expect(expire(game, 8000).status).toBe('timeout');
  const late = play('RRDD', { ...ROOM, timeLimit: 3 });
  expect(late).toMatchObject({ status: 'timeout', steps: 3 });
  expect(elapsedMs(late, 99_000)).toBe(3000);
});

test('the locked exit can be walked over, and opens with the key', () => {
  const terms = { ...ROOM, key: true };
  expect(play('RRDD', terms)).toMatchObject({ status: 'playing', hasKey: false });
  const game = play('RRDDLLURLDRR', terms);
  expect(game).toMatchObject({ status: 'won', hasKey: true });
  expect(efficiencyOf(game)).toBe(100);
});

test('a stored run replays to the same game', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'URDL'), maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(
      letters,
      fc.nat(),
      fc.boolean(),
      fc.option(fc.integer({ min: 1, max: 60 })),
      (route, seed, key, timeLimit) => {
        const terms = { ...ROOM, seed, key, timeLimit };
        const game = play(route, terms);
        const run = runSchema.parse(JSON.parse(JSON.stringify(runOf(game, terms, CONDITIONS))));
        expect({ ...replay(run), startedAt: null }).toEqual({ ...game, startedAt: null });
      },
    ),
  );
});

test('a run made with modified code replays without that code', () => {
  const teleport = () => ({ lynx: { x: 2, y: 2 }, result: 'win' });
  const run = runOf(play('U', ROOM, teleport), ROOM, { ...CONDITIONS, modified: true });
  expect(scoreOf(runSchema.parse(run))).toMatchObject({ status: 'won', steps: 1, shortest: 4 });
});

test('a stored run whose walls or cells would lead outside is refused', () => {
  const run = runOf(play('R'), ROOM, { ...CONDITIONS, modified: true });
  const withRecord = (changes) =>
    runSchema.safeParse({ ...run, recorded: { ...run.recorded, ...changes } }).success;
  expect(withRecord({})).toBe(true);
  expect(withRecord({ results: [['step', 3, 0]] })).toBe(false);
  expect(withRecord({ results: [] })).toBe(false);
  expect(withRecord({ cells: DIRECTIONS.map(() => [0, 0, 0, 0]) })).toBe(false);
});

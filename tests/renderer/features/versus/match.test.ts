import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseCode } from '../../../../src/core/maze/code';
import { routeOf, START } from '../../../../src/core/maze/grid';
import { search } from '../../../../src/core/maze/layout';
import { termsOfRound } from '../../../../src/core/race/match';
import { FLAT, gravityOf } from '../../../../src/core/tilt/angles';
import { BUTTON_A } from '../../../../src/core/tilt/sensors';
import { attend } from '../../../../src/renderer/features/versus/attend';
import { Match, winnerShown } from '../../../../src/renderer/features/versus/match';
import { boards } from '../../../../src/renderer/model/boards/boards';
import { dropSensor, feed } from '../../../../src/renderer/model/sensors/hub';
import { tiltTerms } from '../../../../src/renderer/model/sensors/tilt-terms';
import { stubPage } from '../../support';

const COUNTDOWN_MS = 2400;
const BEAT_MS = 170;
const RIGHT = { beta: 0, gamma: 25 };

let page;
let match;
let stop;
let streams;
let usualTerms;

beforeEach(() => {
  vi.useFakeTimers();
  page = Object.assign(stubPage(), { querySelector: () => null });
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  vi.stubGlobal('Element', vi.fn());
  usualTerms = tiltTerms.get();
  streams = new Map();
  setInterval(() => streams.forEach((angles, id) => send(id, angles)), 20);
});
afterEach(() => {
  stop?.();
  for (const id of ['one', 'two', 'spare']) dropSensor(id);
  boards.update({ boards: [] });
  tiltTerms.set(usualTerms);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
const state = () => match.state.get();
const steps = () => match.scenes.map((scene) => scene.get().game.steps);
const send = (sensor, angles, buttons = 0) =>
  feed({ sensor, kind: 'board', vector: gravityOf(angles), ...angles, buttons });
const key = (type, name) =>
  page.dispatchEvent(
    Object.assign(new Event(type, { cancelable: true }), { key: name, code: name }),
  );

function tap(...names) {
  for (const name of names) for (const type of ['keydown', 'keyup']) key(type, name);
}

function joinWithBoard(id) {
  streams.set(id, FLAT);
  send(id, FLAT);
  send(id, FLAT, BUTTON_A);
}

function unplug(id) {
  streams.delete(id);
  dropSensor(id);
}

/** A binary tree's way out is along the top and down the right. */
function open(options = '', size = 15) {
  match = new Match(parseCode(`${size}-1-ARBOL${options}`).value);
  stop = attend(match);
}

async function raceByKeys(options, size) {
  open(options, size);
  tap('w', 'ArrowUp');
  await wait(COUNTDOWN_MS);
}

async function raceByBoards(options) {
  open(options);
  joinWithBoard('one');
  joinWithBoard('two');
  await wait(COUNTDOWN_MS);
}

test('one controller takes one seat, and nothing moves before the signal', async () => {
  open();
  tap('d', 'w');
  await wait(2 * COUNTDOWN_MS);
  expect(state()).toMatchObject({ phase: 'joining', players: [{ controller: { kind: 'wasd' } }] });
  tap('ArrowRight', 'ArrowRight', 'd');
  joinWithBoard('spare');
  await wait(COUNTDOWN_MS + 500);
  expect(state().phase).toBe('racing');
  expect(state().players.map(({ controller }) => controller.kind)).toEqual(['wasd', 'arrows']);
  expect(steps()).toEqual([0, 0]);
});

test('a held key goes on while the rival taps, and tapping is no faster', async () => {
  await raceByKeys();
  key('keydown', 'd');
  tap(...Array(12).fill('ArrowRight'));
  await wait(5 * BEAT_MS + 100);
  expect(steps()).toEqual([6, 6]);
  key('keyup', 'd');
  await wait(3000);
  expect(steps()).toEqual([6, 12]);
});

test('when time runs out the nearer lynx wins, though the other never moved', async () => {
  await raceByKeys('-T5');
  await wait(3000);
  tap('ArrowRight', 'ArrowRight');
  await wait(2000);
  expect(state().rounds).toEqual([{ winner: 1, ms: null, lead: 2 }]);
});

test('three level rounds end the match in a draw', async () => {
  await raceByKeys('-T1');
  await wait(60_000);
  expect(state()).toMatchObject({ phase: 'result', champions: [null] });
  expect(state().rounds).toHaveLength(3);
  expect(winnerShown(state())).toBe(null);
});

test('two wins end it, with each time counted from the signal', async () => {
  await raceByKeys('', 3);
  await wait(1000);
  tap('d', 'd', 's', 's');
  await wait(3 * BEAT_MS + 5000 + COUNTDOWN_MS);
  tap('d', 'd', 's', 's');
  await wait(60_000);
  expect(state().rounds.map(({ ms }) => ms)).toEqual([1000 + 3 * BEAT_MS, 3 * BEAT_MS]);
  expect(state()).toMatchObject({ phase: 'result', champions: [0] });
});

test.each([
  ['9-1', [null, 3, 2]],
  ['9-1-N10', [10, 3, 2]],
  ['9-1-N2', [2, 1, 1]],
])('in %s the fog closes in as %j', (code, fogs) => {
  expect([0, 1, 2].map((round) => termsOfRound(parseCode(code).value, round).fog)).toEqual(fogs);
});

test('the rival is seen only inside one’s own fog', async () => {
  await raceByKeys('-N2');
  tap('d', 'd');
  await wait(1000);
  expect(match.scenes[1].get().ghost).toMatchObject({ x: 2, y: 0 });
  tap('d');
  expect(match.scenes.map((scene) => scene.get().ghost)).toEqual([null, null]);
});

test('an unplug stops the clock, and another board can take the seat', async () => {
  await raceByBoards('-T5');
  await wait(1000);
  unplug('one');
  streams.set('two', RIGHT);
  tap('d');
  await wait(60_000);
  expect(state()).toMatchObject({ phase: 'paused', missing: [0], rounds: [] });
  expect(steps()).toEqual([0, 0]);

  joinWithBoard('spare');
  await wait(COUNTDOWN_MS + 3900);
  expect(state().players[0].controller.id).toBe('spare');
  expect(state().phase).toBe('racing');
  await wait(200);
  expect(state().rounds).toEqual([{ winner: 1, ms: null, lead: 14 }]);
});

test('a short gap in a sound board’s readings stops nothing, and a long one does', async () => {
  boards.update({ boards: [{ id: 'one', state: 'streaming' }] });
  await raceByBoards();
  streams.delete('one');
  await wait(500);
  streams.set('one', FLAT);
  await wait(1000);
  expect(state().phase).toBe('racing');
  streams.delete('one');
  await wait(1000);
  expect(state().phase).toBe('paused');
});

test('a board that goes before there is a rival frees its seat', () => {
  open();
  joinWithBoard('one');
  unplug('one');
  expect(state().players).toEqual([]);
});

test('one player’s inverted axes leave the other’s alone, and a slower beat is for both', async () => {
  tiltTerms.update({ invertSideways: true, beatMs: 400 });
  await raceByBoards();
  match.setAided(1, false);
  streams.set('one', { beta: 0, gamma: -25 }).set('two', RIGHT);
  await wait(1000);
  expect(steps()).toEqual([3, 3]);
});

test('nor can a keyboard outrun a slower beat', async () => {
  tiltTerms.update({ beatMs: 400 });
  await raceByKeys();
  tap(...Array(8).fill('d'));
  await wait(1000);
  expect(steps()).toEqual([3, 0]);
});

test('a screen reader hears where a run starts and ends, and a bump at once', async () => {
  await raceByKeys();
  const heard = [];
  match.told[0].subscribe(({ game }) => heard.push([game.lynx.x, game.bumps]));
  key('keydown', 'd');
  await wait(5 * BEAT_MS + 100);
  key('keyup', 'd');
  // The rival's steps nearby do not put it off.
  key('keydown', 'ArrowRight');
  await wait(2 * BEAT_MS);
  tap('d', 'w');
  await wait(BEAT_MS + 10);
  expect(heard).toEqual([
    [1, 0],
    [6, 0],
    [7, 0],
    [7, 1],
  ]);
});

test('a screen reader hears of a key that is sighted or picked up on the run', async () => {
  await raceByKeys('-N1-LLAVE', 5);
  const { cells, key: place } = match.scenes[0].get().game.layout;
  const route = routeOf(search(cells, START, place).path);
  const heard = [];
  match.told[1].subscribe(({ game }) => heard.push([game.steps, game.hasKey]));
  tap(...route.map((side) => `Arrow${side[0].toUpperCase()}${side.slice(1)}`));
  await wait(route.length * BEAT_MS);
  expect(heard).toEqual([
    [1, false],
    [route.length - 1, false],
    [route.length, true],
  ]);
});

import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { gravityAt } from '../../firmware/tools/gravity';
import { loadSimulator } from '../../firmware/tools/simulator';
import { readFrame } from './frame';

let board;
let clock = 1;
let sent = [];

beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  board = await loadSimulator((line) => sent.push(line));
});
afterAll(() => {
  board.halt();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Runs the board on a virtual clock, and gives the lines that it sent meanwhile. */
async function run(milliseconds, step = 2) {
  sent = [];
  for (let passed = 0; passed < milliseconds; passed += step) {
    clock += step;
    await vi.advanceTimersByTimeAsync(step);
  }
  return sent;
}
const nextFrame = async () => readFrame((await run(20))[0]);

beforeEach(async () => {
  board.accelerate([0, 0, -1024]);
  board.boot();
  await run(110);
});

test('the example in docs/firmware.md is sent byte for byte', async () => {
  board.accelerate([512, 0, -887]);
  expect(await run(200)).toContain('T,7,0,300,512,0,-887,0*78\r\n');
});

test('the sequence runs to 999 and starts again', async () => {
  const sequences = (await run(20_100, 20)).map((line) => readFrame(line).sequence);
  expect(sequences.slice(996, 1002)).toEqual([997, 998, 999, 0, 1, 2]);
});

test.each([1, 4, 6])('50 frames a second, on a scheduler that ticks every %i ms', async (tick) => {
  expect(await run(3000, tick)).toHaveLength(150);
});

test('a stall is not made up for with a burst', async () => {
  clock += 1000;
  expect((await run(200)).length).toBeLessThanOrEqual(11);
});

test('it gives the sensor time for its first sample', async () => {
  board.boot();
  expect(await run(90)).toEqual([]);
  expect((await nextFrame()).sequence).toBe(0);
});

test.each([
  ['flat', [0, 0, -1024], 0, 0],
  ['right edge down', [724, 0, -724], 0, 450],
  ['far edge down', [0, -512, -887], -300, 0],
  ['just past upright', [0, 1023, 36], 880, 1800],
  ['at full scale', [-2048, -2048, -2048], -353, -450],
])('angles: %s', async (_, [x, y, z], pitch, roll) => {
  board.accelerate([x, y, z]);
  expect(await nextFrame()).toMatchObject({ x, y, z, pitch, roll });
});

test('any tilt up to 40 degrees comes back exact to the tenth', async () => {
  const tenths = fc.integer({ min: -400, max: 400 });
  await fc.assert(
    fc.asyncProperty(tenths, tenths, async (pitch, roll) => {
      board.accelerate(gravityAt({ beta: pitch / 10, gamma: roll / 10 }));
      expect(await nextFrame()).toMatchObject({ pitch, roll });
    }),
    { numRuns: 300 },
  );
});

test('buttons are reported while they are held', async () => {
  const seen = [];
  for (const [button, held] of [
    ['A', true],
    ['B', true],
    ['A', false],
    ['B', false],
  ]) {
    board.hold(button, held);
    seen.push((await nextFrame()).buttons, (await nextFrame()).buttons);
  }
  expect(seen).toEqual([1, 1, 3, 3, 2, 2, 0, 0]);
});

test.each([
  ['rests in the centre', 6.9, -6.9, '..... ..... ..#.. ..... .....'],
  ['goes left when the right edge dips', 0, 7, '..... ..... .#... ..... .....'],
  ['goes up when the near edge dips', 13.9, 0, '..... ..#.. ..... ..... .....'],
  ['reaches the edge at 14 degrees', 0, -14, '..... ..... ....# ..... .....'],
  ['stays on the screen', -80, 170, '..... ..... ..... ..... #....'],
])('the bubble %s', async (_, beta, gamma, picture) => {
  board.accelerate(gravityAt({ beta, gamma }));
  await run(20);
  expect(board.leds().join(' ')).toBe(picture);
});

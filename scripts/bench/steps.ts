import type { Locator, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { max, mean, min, quantile } from 'simple-statistics';
import { azar } from '../../src/core/lesson/azar';
import { carve } from '../../src/core/maze/generators';
import { routeOf, SIDES } from '../../src/core/maze/grid';
import { search } from '../../src/core/maze/layout';
import { FLAT } from '../../src/core/tilt/angles';
import { BEAT_MS } from '../../src/core/tilt/beat';
import { FRAME_MS, go, MAZE, onPlayScreen, slowDown, type Figure, type Rig } from './rig';

/** The beat counts from the end of a step, and a tilt that comes within it makes none. */
export const PAUSE_MS = { usual: 230, slowed: 400 };
const TILTS = 120;

const wallClock = () => performance.timeOrigin + performance.now();

/** Notes when each step is made, and when the frame that shows it has been painted. */
const watchSteps = (handle: Locator) =>
  handle.evaluateHandle((maze: HTMLElement) => {
    const times = { made: [] as number[], painted: [] as number[] };
    const now = () => performance.timeOrigin + performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.painted.push(now());
    new MutationObserver(() => {
      if (Number(maze.dataset.steps) === times.made.length) return;
      times.made.push(now());
      // A message posted from an animation frame arrives once that frame is painted.
      requestAnimationFrame(() => port2.postMessage(0));
    }).observe(maze, { attributeFilter: ['data-steps'] });
    return times;
  });

export const tiltsThrough = (size: number) =>
  routeOf(search(carve({ size, seed: 1234 })).path).map((side) => ({
    beta: 25 * SIDES[side].dy,
    gamma: 25 * SIDES[side].dx,
  }));

/** A comment is enough to move a program into the sandbox, and leaves the route as it was. */
async function edit(page: Page, programs: string[]): Promise<void> {
  const playScreen = new URL(page.url()).hash;
  for (const name of programs) {
    await go(page, `/programa?programa=${name}&editar=1`);
    await page.getByRole('textbox', { name: `Editor de ${name}` }).click();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText('\n// editado');
    await page.getByRole('button', { name: 'Aplicar', exact: true }).click();
    await page.getByText('Aplicado: el juego ya usa este código.').waitFor();
  }
  await go(page, playScreen);
  await page.getByRole('textbox', { name: 'Editor de' }).waitFor({ state: 'detached' });
  await page.locator(MAZE).waitFor();
  await sleep(2000);
}

/**
 * The 95th percentile from a tilt's serial write to its painted step, in room 31-1234. There is one
 * tilt before each pause.
 */
export async function timeSteps(
  handle: Locator,
  board: Pick<Rig, 'send'>,
  random: () => number,
  pausesMs: number[],
) {
  const times = await watchSteps(handle);
  const written: number[] = [];
  const tilts = tiltsThrough(31);
  for (const [index, pauseMs] of pausesMs.entries()) {
    written.push(wallClock());
    board.send(tilts[index]);
    board.send(FLAT);
    // At any phase of the display.
    await sleep(pauseMs + random() * 2 * FRAME_MS);
  }
  const { painted } = await times.jsonValue();
  if (painted.length !== written.length)
    throw new Error(`${written.length} tilts made ${painted.length} steps. Is the machine busy?`);
  return quantile(
    painted.map((at, index) => at - written[index]),
    0.95,
  );
}

export const inFrames = (ms: number) =>
  `${(ms / FRAME_MS).toFixed(2)} frames (${ms.toFixed(1)} ms)`;

const latencyOf = (measure: string, edited: string[] = [], slowed = 1): Promise<Figure> =>
  onPlayScreen('31-1234-N3', async (page, rig) => {
    if (edited.length > 0) await edit(page, edited);
    if (slowed > 1) await slowDown(page, slowed);
    const pausesMs = Array<number>(TILTS).fill(slowed > 1 ? PAUSE_MS.slowed : PAUSE_MS.usual);
    const ms = await timeSteps(page.locator(MAZE), rig, azar(1), pausesMs);
    return {
      measure,
      result: inFrames(ms),
      target: '1.5 frames or less',
      holds: ms <= 1.5 * FRAME_MS,
    };
  });

export const measureLatency = async (): Promise<Figure[]> => [
  await latencyOf('Serial write to painted step, 95th percentile, 31×31 with fog'),
  await latencyOf('The same, with an edited `mover` and `inclinacion`', ['mover', 'inclinacion']),
  await latencyOf('The same, with an edited `mover` and the CPU slowed 4 times', ['mover'], 4),
];

export async function measureBeat(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const hertz of [20, 50, 100]) {
    // A binary tree's top row is one long corridor.
    const { made } = await onPlayScreen('61-1-ARBOL', async (page, rig) => {
      const times = await watchSteps(page.locator(MAZE));
      rig.angles = () => ({ beta: 0, gamma: 25 });
      rig.stream(hertz);
      await sleep(51 * BEAT_MS);
      return times.jsonValue();
    });
    const gaps = made.slice(1).map((at, index) => at - made[index]);
    figures.push({
      measure: `Beat under a held tilt, sensor at ${hertz} Hz`,
      result: `${mean(gaps).toFixed(1)} ms (${min(gaps).toFixed(1)} to ${max(gaps).toFixed(1)})`,
      target: '170 ± 5 ms',
      holds: gaps.every((gap) => Math.abs(gap - BEAT_MS) <= 5),
    });
  }
  return figures;
}

import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from 'simple-statistics';
import { carve } from '../../src/core/maze/generators';
import { routeOf } from '../../src/core/maze/grid';
import { search } from '../../src/core/maze/layout';
import { FLAT } from '../../src/core/tilt/angles';
import { memoryBytes } from './processes';
import { MAZE, onPlayScreen, type Figure, type Rig } from './rig';

const ROOMS = 100;
const FRAMES_A_ROOM = (55 * 60 * 50) / ROOMS;
const FRAMES_A_BURST = 50;

async function playRoom(page: Page, rig: Rig, seed: number): Promise<void> {
  for (let sent = 0; sent < FRAMES_A_ROOM; sent += FRAMES_A_BURST) {
    for (let frame = 0; frame < FRAMES_A_BURST; frame++) rig.send(FLAT);
    await sleep(15);
  }
  const keys = routeOf(search(carve({ size: 11, seed })).path).map((side) => `Arrow${side}`);
  const status = await page.evaluate(
    async ({ seed, keys, selector }) => {
      location.hash = `/?sala=11-${seed}`;
      await new Promise((done) => setTimeout(done, 50));
      for (const key of keys) {
        dispatchEvent(new KeyboardEvent('keydown', { key }));
        await Promise.resolve();
      }
      return document.querySelector<HTMLElement>(selector)?.dataset.status;
    },
    { seed, keys, selector: MAZE },
  );
  if (status !== 'won') throw new Error(`Room ${seed} was not won.`);
}

/** What survives a full collection, in megabytes. */
async function liveMemory(page: Page, { station }: Rig) {
  await sleep(3000);
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const heap = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  const session = await (page.context().browser() as Browser).newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const [browser] = processInfo.filter(({ type }) => type === 'browser');
  process.kill(station.pid, 'SIGUSR2');
  await sleep(1000);
  return {
    processes: sum([station.pid, browser.id].map(memoryBytes)) / 1e6,
    page: (heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize) / 1e6,
    station: Number(station.stderr().trim().split(' ').at(-1)) / 1e6,
  };
}

export const measureMemory = (): Promise<Figure[]> =>
  onPlayScreen(
    '11-1234',
    async (page, rig) => {
      await playRoom(page, rig, 1);
      const first = await liveMemory(page, rig);
      for (let seed = 2; seed <= ROOMS; seed++) await playRoom(page, rig, seed);
      const last = await liveMemory(page, rig);
      const figure = (what: string, parts: (keyof typeof first)[]): Figure => {
        const [before, after] = [first, last].map((memory) =>
          sum(parts.map((part) => memory[part])),
        );
        const growth = 100 * (after / before - 1);
        return {
          measure: `Memory after 165,000 frames and 100 rooms, against the first room: ${what}`,
          result: `${growth > 0 ? '+' : ''}${growth.toFixed(1)} % (${before.toFixed(1)} to ${after.toFixed(1)} MB)`,
          target: 'within 10 %',
          holds: growth <= 10,
        };
      };
      return [figure('all processes', ['processes']), figure('live heaps', ['page', 'station'])];
    },
    { NODE_OPTIONS: `--expose-gc --import=${new URL('heap-probe.js', import.meta.url).href}` },
  );

import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { azar } from '../../src/core/lesson/azar';
import { frame, POSES, talkOn } from './frames';
import { openPty } from './pty';
import { startStation } from './station';

/** Well past the threshold, so the lynx walks if the calibration is ever lost. */
const GRIP = POSES.down;
/** From that grip, this is up: the lynx bumps the top wall, which counts and goes nowhere. */
const TILTED = POSES.flat;
const TICKS_PER_SECOND = 100;

/** Linux's account of a process. */
function usageOf(pid: number) {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const [user, system] = read('stat').split(') ')[1].split(' ').slice(11, 13).map(Number);
  return {
    at: performance.now(),
    cpuMs: ((user + system) * 1000) / TICKS_PER_SECOND,
    megabytes: Number(/VmRSS:\s*(\d+)/.exec(read('status'))?.[1]) / 1024,
    openFiles: readdirSync(`/proc/${pid}/fd`).length,
  };
}

interface Options {
  page: Page;
  dataDir: string;
  rounds: number;
  seed: number;
  onRound?: (round: number) => void;
}

/** Pulls a board's cable at random moments, under the built station and a real page. */
export async function soak({ page, dataDir, rounds, seed, onRound }: Options) {
  const random = azar(seed);
  const pty = await openPty();
  const board = talkOn(pty);
  const station = await startStation([
    '--serial',
    pty.path,
    '--room',
    '11-1234',
    '--data-dir',
    dataDir,
  ]);
  const stateIs = (state: string) =>
    page.waitForFunction(
      (wanted) =>
        document.querySelector<HTMLElement>('[data-testid=board]')?.dataset.state === wanted,
      state,
      { polling: 10 },
    );
  const moves = async () =>
    Number(await page.getByTestId('maze').getAttribute('data-steps')) +
    Number(await page.locator('dt:text-is("Choques") + dd').first().textContent());

  async function round() {
    const tilted = random() < 0.4;
    const before = await moves();
    if (tilted) board.say((n) => frame(n, TILTED));
    await sleep(random() * 400);
    board.say(null);
    // The cable comes out in the middle of a line that would have moved the lynx.
    pty.write(frame(0, TILTED).slice(0, Math.floor(random() * 20)));
    await sleep(random() * 4);
    const pulledAt = performance.now();
    await pty.unplug();
    await stateIs('absent');
    const noticeMs = performance.now() - pulledAt;
    const expected = tilted ? await moves() : before;

    board.say((n) => frame(n, GRIP));
    // A loose plug makes and breaks contact, perhaps while the port is being opened.
    if (random() < 0.3) {
      await pty.plug();
      await sleep(random() * 450);
      await pty.unplug();
      await stateIs('absent');
    }
    await sleep(random() * 400);
    const pluggedAt = performance.now();
    await pty.plug();
    await stateIs('streaming');
    const reconnectMs = performance.now() - pluggedAt;
    await board.times(5);
    return { noticeMs, reconnectMs, phantoms: (await moves()) - expected };
  }

  try {
    await page.goto(station.url);
    board.say((n) => frame(n, GRIP, 1));
    await stateIs('streaming');
    await board.times(10);
    board.say((n) => frame(n, GRIP));
    const results = [];
    let last = usageOf(station.pid);
    const start = await moves();
    for (let done = 0; done < rounds; done++) {
      const result = await round();
      const usage = usageOf(station.pid);
      results.push({
        ...result,
        ...usage,
        load: (usage.cpuMs - last.cpuMs) / (usage.at - last.at),
      });
      last = usage;
      onRound?.(done + 1);
    }
    return { results, realMoves: (await moves()) - start };
  } finally {
    board.stop();
    await station.stop();
    await pty.close();
  }
}

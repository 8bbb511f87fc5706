import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { startStation } from '../../tests/support/station';
import { launchChromium, VIEWPORT, type Figure } from './rig';

const ROUNDS = 15;
const BLANK_SERVER = `
  const server = require('http').createServer((_, response) => response.end('<!doctype html><p>.'));
  server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`;

interface Server {
  url: string;
  stop(): unknown;
}

async function startBlank(): Promise<Server> {
  const child = spawn(process.execPath, ['-e', BLANK_SERVER]);
  const [line] = await once(child.stdout, 'data');
  return { url: String(line).trim(), stop: () => child.kill() };
}

/** From starting the server, through a cold browser, to the first painted frame in which `ready` holds. */
async function timeLaunch(start: () => Promise<Server>, ready: string): Promise<number> {
  const began = performance.now();
  const server = await start();
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(server.url, { waitUntil: 'commit' });
  await page.evaluate(`new Promise((done) => {
    const look = () => (${ready} ? setTimeout(done) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  })`);
  const ms = performance.now() - began;
  await browser.close();
  await server.stop();
  return ms;
}

export async function measureLaunch(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'camara-'));
  const [blank, game]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    blank.push(await timeLaunch(startBlank, `document.querySelector('p')`));
    game.push(
      await timeLaunch(
        () => startStation(['--data-dir', folder]),
        `document.querySelector('.maze-world[style]')`,
      ),
    );
  }
  rmSync(folder, { recursive: true, force: true });
  const ratio = median(game) / median(blank);
  return [
    {
      measure: 'Launch to playable, against a blank page',
      result: `${ratio.toFixed(2)} times (${median(game).toFixed(0)} and ${median(blank).toFixed(0)} ms)`,
      target: '1.5 times or less',
      holds: ratio <= 1.5,
    },
  ];
}

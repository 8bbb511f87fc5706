// Installs the package outside the checkout, as its users do, and plays a room with a micro:bit.
// It needs the npm registry, git, socat and Chromium. The git install is of the last commit.
import { chromium, expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { name, version } from '../package.json';
import { findChromium } from '../tests/support/programs';
import { startVirtualBoard } from '../tests/support/virtual-board';
import { root } from './setup.js';

const ROOM = '5-2024';
/** A tilt, and the cell where it leaves the lynx. Each ends at a wall, so timing does not matter. */
const ROUTE = [
  [{ beta: 25 }, 0, 4],
  [{ gamma: 25 }, 2, 4],
  [{ beta: -25 }, 2, 2],
  [{ gamma: 25 }, 3, 2],
  [{ beta: 25 }, 3, 4],
  [{ gamma: 25 }, 4, 4],
] as const;
const PATIENCE = { timeout: 60_000 };
const scratch = mkdtempSync(join(tmpdir(), 'camara-package-'));

/** As from a fresh terminal: `npm run` leaves variables that would steer a nested npm. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD)/.test(key),
  ),
);
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function install(spec: string, global: boolean): { camara: string; files: string } {
  const prefix = mkdtempSync(join(scratch, 'install-'));
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  if (global) {
    mkdirSync(join(prefix, 'lib'));
    run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...quiet, spec);
    return { camara: join(prefix, 'bin/camara'), files: join(prefix, 'lib/node_modules', name) };
  }
  writeFileSync(join(prefix, 'package.json'), '{}');
  run(prefix, 'npm', 'install', ...quiet, spec);
  return {
    camara: join(prefix, 'node_modules/.bin/camara'),
    files: join(prefix, 'node_modules', name),
  };
}

async function play(camara: string): Promise<void> {
  const board = await startVirtualBoard();
  const browser = await chromium.launch({ executablePath: findChromium() });
  const args = ['--no-open', '--port=0', '--room', ROOM, '--serial', board.path];
  const station = spawn(camara, [...args, '--data-dir', mkdtempSync(join(scratch, 'data-'))], {
    cwd: scratch,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const lines = createInterface(station.stdout);
    const [url] = await once(lines, 'line', { signal: AbortSignal.timeout(PATIENCE.timeout) });
    const page = await browser.newPage();
    await page.goto(url);
    await expect(page.getByTestId('board')).toHaveAttribute('data-state', 'streaming', PATIENCE);
    const maze = page.getByTestId('maze');
    await expect(maze).toHaveAttribute('data-room', ROOM);
    for (const [tilt, x, y] of ROUTE) {
      board.tilt(tilt);
      await expect(maze).toHaveAttribute('data-x', String(x), PATIENCE);
      await expect(maze).toHaveAttribute('data-y', String(y), PATIENCE);
    }
    await expect(maze).toHaveAttribute('data-status', 'won');
  } finally {
    station.kill();
    await Promise.all([browser.close(), board.stop()]);
  }
}

async function check(title: string, spec: string, global: boolean): Promise<void> {
  console.log(`${title}…`);
  const { camara, files } = install(spec, global);
  expect(run(scratch, camara, '--version').trim()).toBe(version);
  const hex = 'firmware/controller.hex';
  expect(readFileSync(join(files, hex)).equals(readFileSync(join(root, hex)))).toBe(true);
  expect(['src', 'tests'].filter((folder) => existsSync(join(files, folder)))).toEqual([]);
  await play(camara);
  console.log(`${title}: room ${ROOM} won with the virtual micro:bit.`);
}

try {
  run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = join(scratch, `${name}-${version}.tgz`);
  const commit = run(root, 'git', 'rev-parse', 'HEAD').trim();
  const repository = `git+${pathToFileURL(root).href}#${commit}`;
  await check('From npm pack, globally', tarball, true);
  await check('From a git address', repository, false);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

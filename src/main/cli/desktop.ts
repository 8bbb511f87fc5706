import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { say } from './language';

const DOWNLOAD_LIMIT_MS = 120_000;
/** A failure this soon means that Electron never came up: no display, or no sandbox helper. */
const START_MS = 10_000;

function installedRuntime(electronPackage: string): string | null {
  const pointer = join(electronPackage, 'path.txt');
  if (!existsSync(pointer)) return null;
  const runtime = join(electronPackage, 'dist', readFileSync(pointer, 'utf8').trim());
  return existsSync(runtime) ? runtime : null;
}

/** Never imports `electron`, which would start a download with no time limit. */
function obtainRuntime(packageRoot: string): string | null {
  const electronPackage = join(packageRoot, 'node_modules', 'electron');
  const installer = join(electronPackage, 'install.js');
  if (!installedRuntime(electronPackage) && existsSync(installer)) {
    console.error(say('fetchingElectron'));
    spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_LIMIT_MS });
  }
  return installedRuntime(electronPackage);
}

/** Runs the desktop app to its end. False, having said why, if it cannot run on this machine. */
export async function runDesktop(packageRoot: string, args: string[]): Promise<boolean> {
  const runtime = obtainRuntime(packageRoot);
  if (!runtime) {
    console.error(say('noElectron'));
    return false;
  }
  // Editors built on Electron leave this set in their terminals, and it would turn ours into Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = performance.now();
  const child = spawn(runtime, [packageRoot, ...args], { stdio: 'inherit', env });
  const stop = () => child.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const status = await new Promise<number>((resolve) => {
    child
      .on('error', () => resolve(1))
      .on('exit', (code) => resolve(child.killed ? 0 : (code ?? 1)));
  });
  process.off('SIGINT', stop).off('SIGTERM', stop);

  if (status !== 0 && performance.now() - startedAt < START_MS) {
    console.error(say('electronFailed'));
    return false;
  }
  process.exitCode = status;
  return true;
}

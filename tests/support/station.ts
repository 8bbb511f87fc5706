import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CAMARA = fileURLToPath(new URL('../../bin/camara.js', import.meta.url));
export const OUTBOUND_PROBE = new URL('outbound-probe.js', import.meta.url).href;

/** Runs the built command line to its end. */
export function camara(args: string[], env: NodeJS.ProcessEnv = {}) {
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [CAMARA, ...args],
      { env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

/** Starts the built browser station on a free port. */
export async function startStation(args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [CAMARA, '--no-open', '--port', '0', ...args], {
    env: { ...process.env, ...env },
  });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += String(chunk)));
  const exited = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).once('line', resolve);
    void exited.then(() => reject(new Error(`The station stopped: ${stderr}`)));
  });
  return {
    url,
    pid: child.pid as number,
    stderr: () => stderr,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}

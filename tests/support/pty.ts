import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Pty {
  /** A link to the device. It keeps its name over a replug, and is absent while unplugged. */
  readonly path: string;
  /** Whether writes are piling up in this process because nobody reads the port. */
  readonly congested: boolean;
  /** Queues bytes for the port's reader. While unplugged they are lost. */
  write(data: string | Uint8Array): void;
  unplug(): Promise<void>;
  plug(): Promise<void>;
  close(): Promise<void>;
}

/** A pseudo-terminal that serialport opens as it does a USB serial port. Needs socat. */
export async function openPty(options: { path?: string } = {}): Promise<Pty> {
  const path = options.path ?? join(mkdtempSync(join(tmpdir(), 'camara-pty-')), 'port');
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false) {
    throw new Error(`${path} exists and is not a link: choose another name for the port.`);
  }
  let socat: ChildProcessWithoutNullStreams | undefined;

  const pty: Pty = {
    path,
    get congested() {
      return (socat?.stdin.writableLength ?? 0) > 0;
    },
    write(data) {
      socat?.stdin.write(data);
    },
    async plug() {
      if (socat) return;
      // socat ends with its input, so it cannot outlive this process.
      socat = spawn('socat', ['-d', '-d', '-u', 'STDIN', 'PTY,rawer']);
      socat.stdin.on('error', () => {}); // Unplugging breaks the pipe under queued writes.
      const device = await deviceOf(socat);
      rmSync(path, { force: true });
      symlinkSync(device, path);
    },
    async unplug() {
      const leaving = socat;
      socat = undefined;
      rmSync(path, { force: true });
      if (leaving?.kill('SIGKILL')) await once(leaving, 'close');
    },
    async close() {
      await pty.unplug();
      if (!options.path) rmSync(join(path, '..'), { recursive: true, force: true });
    },
  };
  await pty.plug();
  return pty;
}

function deviceOf(socat: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    socat.stderr.on('data', (text) => {
      log += text;
      const device = /PTY is (\S+)[^]*starting data transfer/.exec(log)?.[1];
      if (device) resolve(device);
    });
    socat.on('error', (cause) =>
      reject(new Error('socat is missing. On Debian or Ubuntu: sudo apt install socat', { cause })),
    );
    socat.on('close', () => reject(new Error(`socat could not make a pty:\n${log}`)));
  });
}

// Not the `atomically` package: it re-creates a missing folder, which after a pendrive is pulled
// would be the bare mount point, and its signal handler ends the process in mid-save.
import { randomBytes } from 'node:crypto';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, onDisk, type DiskOutcome } from './disk';

export type Content = string | Uint8Array | Uint8Array[];

/** On Windows, an antivirus or an indexer holds a new file for a moment. */
const BUSY_WAITS_MS = process.platform === 'win32' ? [20, 50, 100, 200, 400] : [];
const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];

const temporaryFor = (path: string) =>
  join(dirname(path), `.${basename(path)}.${randomBytes(4).toString('hex')}.tmp`);

/** Whether `name` is what a write of the file `target` leaves behind when it is killed. */
export const isLeftoverOf = (target: string, name: string) =>
  name.startsWith(`.${target}.`) && name.endsWith('.tmp');

export async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of BUSY_WAITS_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!BUSY_CODES.includes(codeOf(error))) throw error;
      await sleep(wait);
    }
  }
  await rename(from, to);
}

async function writeAndSync(path: string, content: Content, mode?: number): Promise<void> {
  const file = await open(path, 'wx', mode);
  try {
    await writeFile(file, content);
    await file.sync().catch((error: unknown) => {
      // Some network folders cannot sync.
      if (!['ENOTSUP', 'EINVAL', 'ENOSYS'].includes(codeOf(error))) throw error;
    });
  } finally {
    await file.close();
  }
}

/** Makes a rename survive a power cut, on the systems that let a folder be opened. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => null);
  await handle?.sync().catch(() => null);
  await handle?.close();
}

/**
 * Whenever the process dies, `path` holds all of its old content or all of the new.
 * The folder must exist.
 */
export function writeDurably(path: string, content: Content, mode?: number): Promise<DiskOutcome> {
  return onDisk(dirname(path), async () => {
    const temporary = temporaryFor(path);
    try {
      await writeAndSync(temporary, content, mode);
      await renamePatiently(temporary, path);
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => null);
      throw error;
    }
    await syncFolder(dirname(path));
    return null;
  });
}

/** Really writes there: permissions alone do not tell a full disk or a locked pendrive. */
export function checkWritable(folder: string): Promise<DiskOutcome> {
  return onDisk(folder, async () => {
    const probe = temporaryFor(join(folder, 'prueba'));
    try {
      await writeAndSync(probe, new Uint8Array(8192));
    } finally {
      await rm(probe, { force: true }).catch(() => null);
    }
    return null;
  });
}

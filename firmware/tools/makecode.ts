import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { extract } from 'tar';

/**
 * Installing these takes 560 MB and a download from outside the registry, so only the files we run
 * are unpacked. The compiler and the simulator are driven through their internals: keep them pinned.
 */
const PACKAGES = {
  'pxt-core': {
    version: '13.0.1',
    sha256: '049331a7757cf45aad38f111743c8c5fa5843a9ac0e5407439c38301d1aa0d38',
    files: ['web/pxtworker.js', 'pxtsim.js'],
  },
  'pxt-microbit': {
    version: '9.1.1',
    sha256: 'b0885ffb255df740f29802f5a29a510766be0e13e2682b23c6b0051c4da4dff6',
    files: ['target.json', 'compiler.js', 'sim.js', 'hexcache'],
  },
};
type PackageName = keyof typeof PACKAGES;

export const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest('hex');

/** Named after the pins, so that nothing made with other versions is ever reused. */
export const CACHE = join(
  fileURLToPath(new URL('../../node_modules/.cache/makecode', import.meta.url)),
  sha256(JSON.stringify(PACKAGES)).slice(0, 12),
);

/** A file of a MakeCode package's `built` folder. The first use fetches the package. */
export function readMakeCode(name: PackageName, file: string): string {
  const folder = cached(name, (draft, scratch) => unpack(name, draft, scratch));
  return readFileSync(join(folder, file), 'utf8');
}

/** Makes a cache entry aside and renames it, so that another process sees all of it or nothing. */
export function cached(entry: string, make: (draft: string, scratch: string) => void): string {
  const path = join(CACHE, entry);
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(`${path}-`);
  try {
    make(join(scratch, entry), scratch);
    renameSync(join(scratch, entry), path);
  } catch (error) {
    const madeByAnotherProcess = existsSync(path);
    if (!madeByAnotherProcess) throw error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return path;
}

function unpack(name: PackageName, destination: string, scratch: string): void {
  const { version, files, sha256: expected } = PACKAGES[name];
  try {
    execSync(`npm pack ${name}@${version} --prefer-offline --pack-destination .`, {
      cwd: scratch,
      stdio: 'ignore',
    });
  } catch (cause) {
    throw new Error(`npm pack ${name}@${version} failed. It needs the npm registry, once.`, {
      cause,
    });
  }
  const file = join(scratch, `${name}-${version}.tgz`);
  const actual = sha256(readFileSync(file));
  if (actual !== expected) {
    throw new Error(`${name}@${version} has the SHA-256 ${actual}, not the pinned ${expected}.`);
  }
  mkdirSync(destination);
  const wanted = files.map((path) => `package/built/${path}`);
  extract({ file, cwd: destination, strip: 2, sync: true }, wanted);
}

import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { chapterCalls } from '../../core/contract/chapter';
import { addressStoredIn, storedAddress } from '../../core/lab/chapter-address';
import type { Service, StationContext } from '../context';
import { onDisk } from '../storage/disk';
import { writeDurably } from '../storage/write';

/** In the data folder and not the browser, so that it outlasts a change of port or of host. */
export function createChapterService({
  dataDir,
}: Pick<StationContext, 'dataDir'>): Service<typeof chapterCalls> {
  const path = join(dataDir, 'capitulo.json');
  return {
    handlers: {
      chapterAddress: async () => addressStoredIn(await readFile(path, 'utf8').catch(() => null)),
      async setChapterAddress(address) {
        const made = await onDisk(dataDir, () => mkdir(dataDir, { recursive: true }));
        return made.ok ? writeDurably(path, storedAddress(address)) : made;
      },
    },
  };
}

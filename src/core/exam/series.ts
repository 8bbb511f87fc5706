import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Random } from '../maze/random';

/**
 * A random series of its own for each seed and name. The lesson's `azar` will not do here: its 32
 * bits can be worked out from one maze, and would then give every other item away.
 */
export function seriesOf(seed: string, name: string): Random {
  let blocks = 0;
  let block = new DataView(new ArrayBuffer(0));
  let offset = 0;
  return () => {
    if (offset === block.byteLength) {
      block = new DataView(sha256(utf8ToBytes(`${seed}/${name}/${blocks++}`)).buffer);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4) / 2 ** 32;
  };
}

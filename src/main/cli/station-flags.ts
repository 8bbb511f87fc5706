import { statSync } from 'node:fs';
import { challengeCode } from '../../core/maze/code';
import { chooseDataDir } from '../data-dir';
import { readCode, UsageError } from './flags';
import { say } from './language';

export const STATION_FLAGS = {
  serial: { type: 'string', multiple: true },
  'data-dir': { type: 'string' },
  room: { type: 'string' },
} as const;

function isFileOrUnderOne(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch (error) {
    // A folder that is missing or closed is for the page to report: the game still opens.
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR';
  }
}

/** The flags that mean the same in every host. */
export function stationOptionsFrom(
  flags: { serial?: string[]; 'data-dir'?: string; room?: string },
  portableDir: string | null = null,
) {
  const dataDir = chooseDataDir(flags['data-dir'] ?? portableDir);
  if (isFileOrUnderOne(dataDir)) {
    throw new UsageError(say('dataDirIsFile', { path: dataDir }));
  }
  return {
    dataDir,
    serialPaths: [...new Set(flags.serial)],
    room: flags.room === undefined ? null : challengeCode(readCode(flags.room)),
  };
}

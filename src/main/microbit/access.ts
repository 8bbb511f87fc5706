import { execFile } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { promisify } from 'node:util';

const GROUP_READ_WRITE = 0o060;

/** The group to join in order to open a device: dialout, uucp, plugdev… It varies by system. */
export async function groupOwning(path: string): Promise<string | undefined> {
  try {
    const { gid, mode } = await stat(path);
    // Nobody should be told to join root's group.
    if (gid === 0 || (mode & GROUP_READ_WRITE) !== GROUP_READ_WRITE) return undefined;
    // getent also knows the groups of a school's directory server, which /etc/group does not.
    const { stdout } = await promisify(execFile)('getent', ['group', `${gid}`], { timeout: 2000 });
    return stdout.split(':')[0] || undefined;
  } catch {
    return undefined;
  }
}

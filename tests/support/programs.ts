import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs that is on the PATH. */
export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () =>
  process.env.CAMARA_CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');

/** Whether a test must be skipped for want of a program. Under CI that is a failure instead. */
export function lacks(program: string, debianPackage = program) {
  if (findProgram(program)) return false;
  const advice = `${program} is missing. On Debian or Ubuntu: sudo apt install ${debianPackage}`;
  if (process.env.CI && process.platform === 'linux') throw new Error(advice);
  console.warn(`Skipping some tests: ${advice}`);
  return true;
}

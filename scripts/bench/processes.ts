import { readdirSync, readFileSync } from 'node:fs';
import { sum } from 'simple-statistics';

const TICK_MS = 10;

/** Empty for a process that has just ended, or on a system with no `/proc`. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the program's name, which may hold spaces. */
const statOf = (pid: number) =>
  readProc(`${pid}/stat`)
    .replace(/^.*\) /, '')
    .split(' ')
    .map(Number);

function familyOf(root: number): number[] {
  const all = readdirSync('/proc').map(Number).filter(Number.isInteger);
  const family = [root];
  for (const member of family) family.push(...all.filter((pid) => statOf(pid)[1] === member));
  return family;
}

/** CPU time of a process and all its descendants. */
export const cpuMs = (root: number) =>
  TICK_MS * sum(familyOf(root).flatMap((pid) => statOf(pid).slice(11, 15)));

/** Proportional set size of a process and all its descendants: shared pages count once. */
export const memoryBytes = (root: number) =>
  1024 *
  sum(
    familyOf(root).map((pid) =>
      Number(/^Pss:\s+(\d+)/m.exec(readProc(`${pid}/smaps_rollup`))?.[1] ?? 0),
    ),
  );

/** The whole machine's ticks at work, and those that a virtual machine's host gave to others. */
function machineTicks() {
  const [user, nice, system, , , irq, softIrq, stolen] = readProc('stat')
    .split(/\s+/)
    .slice(1)
    .map(Number);
  return { worked: user + nice + system + irq + softIrq, stolen };
}

/**
 * The function returned gives the share of the CPU time asked for since, that the host withheld.
 * It is NaN where the system does not say.
 */
export function watchStolenTime(): () => number {
  const before = machineTicks();
  return () => {
    const now = machineTicks();
    const stolen = now.stolen - before.stolen;
    return stolen / (stolen + now.worked - before.worked || 1);
  };
}

// `npm run bench [name…]`: the figures in docs/performance.md. It needs Linux, Chromium and socat.
import { cpus } from 'node:os';
import { measureAlgorithms } from './algorithms';
import { measureFrames } from './frames';
import { measureGhosts } from './ghosts';
import { measureGrid } from './grid';
import { measureLaunch } from './launch';
import { measureMemory } from './memory';
import { measurePool } from './pool';
import { watchStolenTime } from './processes';
import { measureRace } from './race';
import { measureRest } from './rest';
import type { Figure } from './rig';
import { measureRobot } from './robot';
import { measureSandbox } from './sandbox';
import { measureBeat, measureLatency } from './steps';
import { ensureBuilt, stop } from '../build/setup.js';

const BENCHMARKS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  latency: measureLatency,
  race: measureRace,
  beat: measureBeat,
  frames: measureFrames,
  ghosts: measureGhosts,
  launch: measureLaunch,
  rest: measureRest,
  memory: measureMemory,
  algorithms: measureAlgorithms,
  sandbox: measureSandbox,
  robot: measureRobot,
  pool: measurePool,
  grid: measureGrid,
};

const known = Object.keys(BENCHMARKS);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!names.every((name) => known.includes(name))) stop(`The benchmarks are: ${known.join(', ')}.`);

ensureBuilt();
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, software rendering\n`);
console.log('| Measure | Result | Target | Holds | Stolen |\n| --- | --- | --- | --- | --- |');
for (const name of names) {
  const stolenShare = watchStolenTime();
  const figures = await BENCHMARKS[name]();
  const share = stolenShare();
  const stolen = Number.isNaN(share) ? '—' : `${(100 * share).toFixed(0)} %`;
  for (const { measure, result, target, holds } of figures) {
    console.log(`| ${measure} | ${result} | ${target} | ${holds ? 'yes' : 'NO'} | ${stolen} |`);
  }
}

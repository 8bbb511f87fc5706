// `npm run bench [name…]`: the figures in docs/performance.md. It needs Linux, Chromium and socat.
import { cpus } from 'node:os';
import { measureAlgorithms } from './bench/algorithms';
import { measureFrames } from './bench/frames';
import { measureLaunch } from './bench/launch';
import { measureMemory } from './bench/memory';
import { measurePool } from './bench/pool';
import { measureRest } from './bench/rest';
import type { Figure } from './bench/rig';
import { measureSandbox } from './bench/sandbox';
import { measureBeat, measureLatency } from './bench/steps';
import { ensureBuilt, stop } from './setup.js';

const BENCHMARKS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  latency: measureLatency,
  beat: measureBeat,
  frames: measureFrames,
  launch: measureLaunch,
  rest: measureRest,
  memory: measureMemory,
  algorithms: measureAlgorithms,
  sandbox: measureSandbox,
  pool: measurePool,
};

const known = Object.keys(BENCHMARKS);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!names.every((name) => known.includes(name))) stop(`The benchmarks are: ${known.join(', ')}.`);

ensureBuilt();
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, software rendering\n`);
console.log('| Measure | Result | Target | Holds |\n| --- | --- | --- | --- |');
for (const name of names) {
  for (const { measure, result, target, holds } of await BENCHMARKS[name]()) {
    console.log(`| ${measure} | ${result} | ${target} | ${holds ? 'yes' : 'NO'} |`);
  }
}

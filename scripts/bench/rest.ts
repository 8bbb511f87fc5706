import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { azar } from '../../src/core/lesson/azar';
import { findChromium } from '../../tests/support/programs';
import { cpuMs } from './processes';
import { startRig, type Figure } from './rig';

const SETTLE_MS = 20_000;
const MEASURE_MS = 20_000;

/** Chromium runs with no debugger attached, which would itself be told of every frame. */
export async function measureRest(): Promise<Figure[]> {
  const rig = await startRig('31-1234');
  const random = azar(1);
  // A real board at rest wanders by about 0.2°.
  rig.angles = () => ({ beta: 1 + 0.4 * (random() - 0.5), gamma: -2 + 0.4 * (random() - 0.5) });
  const profile = join(rig.folder, 'profile');
  const browser = spawn(
    findChromium() ?? 'chromium',
    [
      ...['--headless', '--disable-gpu', '--no-first-run', '--window-size=1366,768'],
      ...[
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
      ],
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...['--remote-debugging-port=0', `--user-data-dir=${profile}`, rig.station.url],
    ],
    { stdio: 'ignore' },
  );
  try {
    const roots = [rig.station.pid, browser.pid as number];
    await sleep(SETTLE_MS);
    const before = roots.map((pid) => cpuMs(pid));
    await sleep(MEASURE_MS);
    const [station, page] = roots.map(
      (pid, index) => (100 * (cpuMs(pid) - before[index])) / MEASURE_MS,
    );

    const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
    const debugged = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const [tab] = debugged.contexts()[0].pages();
    await tab.locator('[data-testid=board][data-state=streaming]').waitFor();
    await sleep(1000);
    await debugged.startTracing(tab, { categories: ['devtools.timeline'] });
    await sleep(5000);
    const { traceEvents } = JSON.parse(String(await debugged.stopTracing())) as {
      traceEvents: { name: string }[];
    };
    if (!traceEvents.some(({ name }) => name === 'FunctionCall'))
      throw new Error('The trace is empty.');
    const paints = traceEvents.filter(
      ({ name }) => name === 'Paint' || name === 'FireAnimationFrame',
    ).length;
    await debugged.close();
    return [
      {
        measure: 'CPU at rest with a board streaming, all processes',
        result: `${(station + page).toFixed(1)} % of a core (station ${station.toFixed(1)}, Chromium ${page.toFixed(1)})`,
        target: 'under 5 %',
        holds: station + page < 5,
      },
      {
        measure: 'Paints in 5 s at rest',
        result: String(paints),
        target: 'none',
        holds: paints === 0,
      },
    ];
  } finally {
    browser.kill();
    await once(browser, 'exit');
    await sleep(500);
    await rig.stop();
  }
}

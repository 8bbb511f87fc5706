import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HEX_PATH } from '../../firmware/tools/compile';
import { lacks } from '../support/programs';
import { readFrame, wholeLines } from './frame';
import { hexFor, V1 } from './universal-hex';

const BUTTON_PINS = { A: 17, B: 26 };
const PATIENCE = { timeout: 40_000 };

/** The committed V1 binary on QEMU's micro:bit, whose pins are driven through the qtest protocol. */
async function emulateV1() {
  const folder = mkdtempSync(join(tmpdir(), 'camara-qemu-'));
  writeFileSync(join(folder, 'v1.hex'), hexFor(V1, readFileSync(HEX_PATH, 'utf8')));
  const server = createServer().listen(join(folder, 'pins'));
  const options = `-M microbit -accel tcg -display none -monitor none -serial stdio
    -device loader,file=v1.hex -qtest unix:pins -qtest-log none`;
  const qemu = spawn('qemu-system-arm', options.split(/\s+/), { cwd: folder });
  onTestFinished(() => {
    qemu.kill('SIGKILL');
    server.close();
    rmSync(folder, { recursive: true });
  });
  let output = '';
  qemu.stdout.on('data', (bytes) => (output += bytes));

  const [pins] = await once(server, 'connection');
  pins.resume().on('error', () => {});
  const held = { A: false, B: false };
  // QEMU has no pull-up resistors, and forgets the levels when the start-up code resets the chip.
  const pullUps = setInterval(() => {
    for (const [button, pin] of Object.entries(BUTTON_PINS)) {
      pins.write(`set_irq_in /machine/nrf51 unnamed-gpio-in ${pin} ${held[button] ? 0 : 1}\n`);
    }
  }, 10);
  onTestFinished(() => clearInterval(pullUps));
  // MakeCode's runtime sends one NUL as it starts.
  return { held, lines: () => wholeLines(output.replace(/^\0/, '')) };
}

test.skipIf(lacks('qemu-system-arm'))('the V1 binary prints valid frames under QEMU', async () => {
  const { held, lines } = await emulateV1();
  const buttonsRead = (buttons) =>
    vi.waitFor(() => expect(readFrame(lines().at(-1)).buttons).toBe(buttons), PATIENCE);

  await vi.waitFor(() => expect(lines().length).toBeGreaterThan(50), PATIENCE);
  await buttonsRead(0);
  held.A = true;
  await buttonsRead(1);
  held.B = true;
  await buttonsRead(3);
  held.A = false;
  await buttonsRead(2);

  const tenths = (radians) => (radians * 1800) / Math.PI;
  for (const [index, { sequence, pitch, roll, x, y, z }] of lines().map(readFrame).entries()) {
    expect(sequence).toBe(index % 1000);
    // QEMU's sensor is a constant, but not a flat one: the board's own arithmetic is checked.
    expect(Math.abs(x * y * z)).toBeGreaterThan(0);
    expect(pitch).toBe(Math.round(tenths(Math.atan2(y, Math.hypot(x, z)))));
    expect(roll).toBe(Math.round(tenths(Math.atan2(x, -z))));
  }
});

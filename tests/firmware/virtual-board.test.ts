import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SerialPort } from 'serialport';
import { mean, standardDeviation } from 'simple-statistics';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createNoise } from '../../firmware/tools/gravity';
import { lacks } from '../support/programs';
import { openPty } from '../support/pty';
import { startVirtualBoard } from '../support/virtual-board';
import { readFrame, wholeLines } from './frame';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

async function listen(path) {
  const port = new SerialPort({ path, baudRate: 115200, autoOpen: false });
  await new Promise((resolve, reject) => port.open((error) => (error ? reject(error) : resolve())));
  const listener = { text: '', close: () => new Promise((resolve) => port.close(resolve)) };
  port.on('data', (bytes) => (listener.text += bytes));
  onTestFinished(listener.close);
  return listener;
}
// Opening a port may cut a line.
const framesOf = ({ text }) => wholeLines(text).slice(1).map(readFrame);

describe.skipIf(lacks('socat'))('on a pty', () => {
  test('serialport hears the tilt, one press, a reset and a replug', async () => {
    const board = await startVirtualBoard();
    onTestFinished(board.stop);
    const port = await listen(board.path);
    board.tilt({ beta: -14.1, gamma: 20 });
    await board.frames(2);
    await board.press('B');
    await eventually(() => {
      const buttons = framesOf(port).map((frame) => frame.buttons);
      expect(buttons.join('')).toMatch(/^0+2{5}0+$/);
    });

    board.reset();
    await eventually(() => expect(port.text).toMatch(/\nT,0,-141,200,/));

    await port.close();
    await board.unplug();
    expect(existsSync(board.path)).toBe(false);
    expect(board.leds().join('')).not.toContain('#');
    await board.plug();
    const again = await listen(board.path);
    await eventually(() => expect(framesOf(again)[0]).toMatchObject({ pitch: -141, roll: 200 }));
  });

  test('a megabyte crosses whole', async () => {
    const pty = await openPty();
    onTestFinished(pty.close);
    const port = await listen(pty.path);
    pty.write('\0\r\n\x03'.repeat(250_000));
    await eventually(() => expect(port.text.length).toBe(1_000_000));
  });

  test('a file in the way of the link is left alone', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'camara-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'notes');
    writeFileSync(path, 'mine');
    await expect(openPty({ path })).rejects.toThrow('is not a link');
    expect(readFileSync(path, 'utf8')).toBe('mine');
  });
});

test('noise has the deviation that was asked for, and repeats with its seed', () => {
  const rolls = (seed) => {
    const addNoise = createNoise(seed);
    const samples = Array.from({ length: 5000 }, () => addNoise([0, 0, -1024], 0.5));
    return samples.map(([x, , z]) => (Math.atan2(x, -z) * 180) / Math.PI);
  };
  expect(mean(rolls(0))).toBeCloseTo(0, 1);
  expect(standardDeviation(rolls(0))).toBeCloseTo(0.5, 1);
  expect(rolls(1)).toEqual(rolls(1));
  expect(rolls(1)).not.toEqual(rolls(2));
});

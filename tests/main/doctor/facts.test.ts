import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { isSandboxed, linuxFacts, monitorSize } from '../../../src/main/doctor/facts';
import { createBench } from '../microbit/bench';

test('reads a Linux machine’s rule, groups, ModemManager and monitor', (context) => {
  const { root } = createBench(context.onTestFinished);
  const nothing = { hasRule: false, inSerialGroup: false, hasModemManager: false };
  expect(linuxFacts(root, [1000], false)).toEqual(nothing);
  expect(monitorSize(root)).toBeNull();

  for (const [path, text] of Object.entries({
    'etc/group': 'root:x:0:\ndialout:x:20:alumno\n',
    'usr/lib/udev/rules.d/60-camara-de-la-verdad.rules': '',
    'usr/sbin/ModemManager': '',
    'sys/class/drm/card0-DP-1/modes': '',
    'sys/class/drm/card0-VGA-1/modes': '1366x768\n1024x768\n',
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const everything = { hasRule: true, inSerialGroup: true, hasModemManager: true };
  expect(linuxFacts(root, [20, 1000], false)).toEqual(everything);
  expect(linuxFacts(root, [1000], false).inSerialGroup).toBe(false);
  expect(monitorSize(root)).toEqual({ width: 1366, height: 768 });
});

test('notices both ways of switching the sandbox off', () => {
  expect(isSandboxed({ argv: ['camara'], env: {} })).toBe(true);
  expect(isSandboxed({ argv: ['camara', '--no-sandbox'], env: {} })).toBe(false);
  expect(isSandboxed({ argv: ['camara'], env: { ELECTRON_DISABLE_SANDBOX: '1' } })).toBe(false);
});

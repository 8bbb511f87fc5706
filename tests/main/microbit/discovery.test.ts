import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mountPoints, systemDrives } from '../../../src/main/microbit/drives';
import { portFinder } from '../../../src/main/microbit/ports';
import { mountDrive, SERIALS } from '../../support/drive';
import { lacks } from '../../support/programs';
import { createBench, listedAs, until } from './bench';

function addToSysfs(root, name, fields) {
  const device = join(root, 'sys/devices/usb1', name);
  for (const folder of [join(device, '1-1:1.1'), join(root, 'sys/class/tty', name)]) {
    mkdirSync(folder, { recursive: true });
  }
  for (const [file, text] of Object.entries(fields)) writeFileSync(join(device, file), `${text}\n`);
  symlinkSync(join(device, '1-1:1.1'), join(root, 'sys/class/tty', name, 'device'));
}

const WINDOWS = [
  { path: 'COM1', manufacturer: '(Tipos de puerto estándar)', pnpId: 'ACPI\\PNP0501\\0' },
  {
    path: 'COM4',
    manufacturer: 'Microsoft',
    serialNumber: '6',
    vendorId: '0D28',
    productId: '0204',
  },
];
const MACOS = [
  { path: '/dev/tty.Bluetooth-Incoming-Port' },
  { ...listedAs('/dev/tty.usbmodem1102', SERIALS.v1), manufacturer: 'ARM' },
];

test.each([
  ['win32', WINDOWS, [], { path: 'COM4', serial: null }],
  ['win32', [listedAs('COM4', SERIALS.v2)], ['com4'], { path: 'com4', serial: SERIALS.v2 }],
  ['darwin', MACOS, [], { path: '/dev/tty.usbmodem1102', serial: SERIALS.v1 }],
])('finds the board in a list from %s', async (platform, ports, asked, expected) => {
  const find = portFinder({ list: async () => ports }, asked, platform, '/');
  expect(await find()).toEqual([expected]);
});

test('looks for drives where each system mounts them', async (context) => {
  const { root } = createBench(context.onTestFinished);
  for (const folder of ['proc', 'Volumes/MICROBIT 1', 'Volumes/Macintosh HD']) {
    mkdirSync(join(root, folder), { recursive: true });
  }
  writeFileSync(
    join(root, 'proc/mounts'),
    '/dev/sda2 / ext4 rw 0 0\naula:/casa /home nfs4 rw 0 0\n/dev/sdb /media/ana\\040m/MICROBIT1 vfat rw 0 0\n',
  );
  expect(await mountPoints('linux', root)).toEqual(['/media/ana m/MICROBIT1']);
  expect(await mountPoints('darwin', root)).toEqual([join(root, 'Volumes/MICROBIT 1')]);
  expect(await mountPoints('win32', root)).toContain('E:\\');
});

describe.skipIf(lacks('socat')).concurrent('discovery', () => {
  test('on Linux without udevadm, follows a board to another port name', async (context) => {
    const bench = createBench(context.onTestFinished);
    const microbit = { idVendor: '0d28', idProduct: '0204', serial: SERIALS.v2 };
    mkdirSync(join(bench.root, 'dev'));
    addToSysfs(bench.root, 'ttyACM0', { idVendor: '2341', idProduct: '0043' });
    const list = () => Promise.reject(new Error('spawn udevadm ENOENT'));
    const { service, reaches } = bench.start({ platform: 'linux', driver: { list } });
    expect((await service.settled()).boards).toEqual([]);

    for (const name of ['ttyACM1', 'ttyACM2']) {
      const port = await bench.plug(`dev/${name}`);
      addToSysfs(bench.root, name, microbit);
      await reaches('streaming');
      expect(service.current().boards).toEqual([
        { id: SERIALS.v2, number: 1, path: port.path, version: 'V2', state: 'streaming' },
      ]);
      await port.unplug();
      rmSync(join(bench.root, 'sys/class/tty', name), { recursive: true });
      await until(() => service.current().boards).toEqual([]);
    }
  });

  test('reads two boards at once, and loses only the one unplugged', async (context) => {
    const bench = createBench(context.onTestFinished);
    const [first, second] = [await bench.plug('a'), await bench.plug('b')];
    const list = async () => [listedAs(first.path, SERIALS.v1), listedAs(second.path, '6')];
    const { service, readings } = bench.start({ driver: { list } });
    await until(() => new Set(readings.map(({ board }) => board)).size).toBe(2);
    const { boards } = service.current();
    expect(boards.map(({ number }) => number).sort()).toEqual([1, 2]);
    await first.unplug();
    await until(() => service.current().boards).toMatchObject([{ id: boards[1].id }]);
  });

  test.for([
    ['MAINTENANCE', 'maintenance'],
    ['MICROBIT', 'drive-only'],
  ])('a drive named %s, with no port, is %s', async ([label, expected], context) => {
    const bench = createBench(context.onTestFinished);
    const drive = mountDrive(join(bench.root, 'Volumes'), label);
    drive.stop();
    const { reaches } = bench.start();
    await reaches(expected);
    rmSync(drive.path, { recursive: true });
    await reaches('absent');
  });

  test('Linux shows maintenance even when nothing has mounted the drive', async (context) => {
    const bench = createBench(context.onTestFinished);
    mkdirSync(join(bench.root, 'dev/disk/by-label/MAINTENANCE'), { recursive: true });
    await bench
      .start({ system: { drives: systemDrives('linux', bench.root) } })
      .reaches('maintenance');
  });
});

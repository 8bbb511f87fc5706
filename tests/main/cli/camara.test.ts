import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { carve } from '../../../src/core/maze/generators';
import rooms from '../../cases/rooms.json';
import { camara, ROOT } from '../../support/station';

test('maze --json gives the room as the cases do, from a code typed in words', async () => {
  const { stdout, status } = await camara(['maze', 'Sala', '11', '-', '01234', '--json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject(rooms.find(({ code }) => code === '11-1234'));
});

test('maze draws the room', async () => {
  const { stdout } = await camara(['maze', '3-0']);
  expect(stdout.split('\n').slice(0, 7)).toEqual([
    '+---+---+---+',
    '| L         |',
    '+---+---+   +',
    '|       |   |',
    '+   +---+   +',
    '|         S |',
    '+---+---+---+',
  ]);
});

test('maze takes another algorithm', async () => {
  const { stdout } = await camara(['maze', '9-5', '--algorithm', 'wilson', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    code: '9-5',
    cells: carve({ size: 9, seed: 5, algorithm: 'wilson' }),
  });
});

test('--help and --version answer, in either language', async () => {
  expect(await camara(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect((await camara(['--help'])).stdout).toContain('--room CÓDIGO');
  expect((await camara(['maze', '--help'], { CAMARA_LANG: 'en' })).stdout).toContain('--room CODE');
});

test.each([
  [['jugar'], '«jugar»'],
  [['--colour'], '--colour'],
  [['--port'], '--port'],
  [['--serial', '--browser'], '--serial'],
  [['--browser=yes'], '--browser'],
  [['--port', '70000'], '0 a 65535'],
  [['--port', '-1'], '0 a 65535'],
  [['--browser', '--room', '2-1'], '3 a 99'],
  [['--browser', '--room', 'Sala', '11-1234'], 'comillas'],
  [['--browser', '--data-dir', join(ROOT, 'package.json')], 'es un archivo'],
  [['--browser', '--data-dir', join(ROOT, 'package.json', 'datos')], 'es un archivo'],
  [['maze'], 'Falta el código'],
  [['maze', '-3-12'], '3 a 99'],
  [['maze', '11-4294967296'], '0 a 4294967295'],
  [['maze', '5-1', '--algorithm', 'eller'], 'binary-tree'],
  [['maze', '5-1-PRIM', '--algorithm', 'wilson'], 'prim'],
])('%j is refused in one line that says why', async (args, cause) => {
  const { status, stdout, stderr } = await camara(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});

test('a port that is taken is named', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address();
  const { status, stderr } = await camara(['--no-open', '--port', String(port)]);
  other.close();
  expect(status).toBe(2);
  expect(stderr).toContain(`usando el puerto ${port}`);
});

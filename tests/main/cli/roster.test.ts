import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { toXlsx } from '../../../src/core/files/sheet-xlsx';
import expected from '../../cases/rosters/expected.json';
import { camara, ROOT } from '../../support/station';

const folder = await mkdtemp(join(tmpdir(), 'camara-'));
afterAll(() => rm(folder, { recursive: true }));
const sample = (name) => join(ROOT, 'tests/cases/rosters', name);

test('--json prints the names and nothing else', async () => {
  const { status, stdout } = await camara(['roster', sample('seneca-latin1.csv'), '--json']);
  expect(status).toBe(0);
  const pupils = expected['seneca-latin1.csv'].map((name) => ({ name }));
  expect(JSON.parse(stdout)).toEqual({ pupils });
});

test('the preview numbers the pupils and says what it left out', async () => {
  const { stdout } = await camara(['roster', sample('classroom.csv')]);
  expect(stdout).toContain('3  Ionescu, Ana\n\n3 alumnos.');
  expect(stdout).toContain('La fila 3 («Puntos») no se cuenta');
  expect(stdout).not.toContain('example.org');
});

test('a workbook is read, whatever it is called', async () => {
  const path = join(folder, 'lista.csv');
  await writeFile(path, await toXlsx([{ name: 'A', header: ['Alumno/a'], rows: [['=1+1']] }]));
  expect((await camara(['roster', path, '--json'])).stdout).toBe('{"pupils":[{"name":"=1+1"}]}\n');
});

test('errors go to standard error with their cause', async () => {
  const huge = join(folder, 'huge.csv');
  await writeFile(huge, '');
  await truncate(huge, 20_000_000);
  const causes = [
    [[huge], 'pasa de 5 MB'],
    [[folder], 'es una carpeta'],
    [[join(folder, 'nada.csv')], 'No existe el archivo'],
    [[], 'Falta el archivo'],
  ];
  for (const [args, cause] of causes) {
    const { status, stdout, stderr } = await camara(['roster', ...args, '--json']);
    expect({ failed: status > 0, stdout }).toEqual({ failed: true, stdout: '' });
    expect(stderr).toContain(cause);
  }
});

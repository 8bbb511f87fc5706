import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toCsv, toHtml, toTabbed } from '../../../src/core/files/sheet';
import { toXlsx } from '../../../src/core/files/sheet-xlsx';
import { lacksCalc, openInCalc } from '../../support/calc';

const sheet = {
  name: 'Notas',
  header: ['Alumno/a', 'Nota'],
  rows: [
    ['Peñalver Ruiz, Inés', 7.25],
    ['=1+1', -0.5],
    ['<b>', null],
    ['Dijo "sí"; dos\nlíneas', 12345.678],
    ['11-12', 1e-7],
    ['-2+3', 0],
  ],
};

test('CSV has a BOM, semicolons, decimal commas and guarded text', () => {
  expect(toCsv(sheet).split('\r\n')).toEqual([
    '\uFEFFAlumno/a;Nota',
    '"Peñalver Ruiz, Inés";7,25',
    "'=1+1;-0,5",
    '<b>;',
    '"Dijo ""sí""; dos\nlíneas";12345,678',
    "'11-12;0,0000001",
    "'-2+3;0",
    '',
  ]);
});

test('what is not a finite number is blank, and ordinary room codes are untouched', () => {
  const rows = [[NaN, Infinity, -0, '11-1234', '15-2024', ' @a']];
  expect(toCsv({ name: '', header: [], rows })).toContain(";;0;11-1234;15-2024;' @a");
});

test('the clipboard forms keep markup and formulas as text', () => {
  expect(toTabbed(sheet)).toContain("Peñalver Ruiz, Inés\t7,25\r\n'=1+1\t-0,5\r\n");
  expect(toHtml(sheet)).toContain("<td>'=1+1</td><td>-0,5</td></tr><tr><td>&#60;b&#62;</td>");
});

test('tabs get names that Excel accepts', async () => {
  const names = ['a/b: c?', 'x'.repeat(40), 'X'.repeat(40), ''];
  const bytes = await toXlsx(names.map((name) => ({ ...sheet, name })));
  const tabs = (await readXlsxFile(Buffer.from(bytes))).map((tab) => tab.sheet);
  expect(tabs).toEqual(['a b  c', 'x'.repeat(31), `${'X'.repeat(27)} 3`, '4']);
});

describe.skipIf(lacksCalc())('in a Spanish LibreOffice Calc', () => {
  async function saved(name, content) {
    const folder = await mkdtemp(join(tmpdir(), 'camara-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, name), content);
    return join(folder, name);
  }

  test('the CSV has numbers and no formula', async () => {
    const unguarded = await saved('unguarded.csv', '=1+1;2\r\n');
    const [cells, control] = await openInCalc(await saved('a.csv', toCsv(sheet)), unguarded);
    expect(control).toEqual([[{ formula: 'of:=1+1' }, 2]]);
    expect(cells.slice(1).map((row) => row[1])).toEqual(sheet.rows.map((row) => row[1]));
    expect(cells.map(([text]) => text.replace(/^'/, ''))).toEqual(
      [sheet.header, ...sheet.rows].map(([text]) => text),
    );
  });

  test('the workbook holds exactly the cells given', async () => {
    const [cells] = await openInCalc(await saved('a.xlsx', await toXlsx([sheet])));
    expect(cells).toEqual([sheet.header, ...sheet.rows]);
  });
});

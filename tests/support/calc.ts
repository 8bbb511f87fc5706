import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { lacks } from './programs';

export const lacksCalc = () => lacks('soffice', 'libreoffice-calc');

/** Semicolons, double quotes, UTF-8, from row 1, Spanish (Spain), dates and formulas detected. */
const SPANISH_CSV = 'Text - txt - csv (StarCalc):59,34,76,1,,3082,false,true,,,,,true';

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const attribute = (tag, name) => new RegExp(`${name}="([^"]*)"`).exec(tag)?.[1];

function valueOf(tag, content = '') {
  const type = attribute(tag, 'office:value-type');
  const formula = attribute(tag, 'table:formula');
  if (formula) return { formula };
  if (!type) return null;
  if (type === 'float') return Number(attribute(tag, 'office:value'));
  const text = [...content.matchAll(/<text:p>(.*?)<\/text:p>/gs)]
    .map(([, paragraph]) => paragraph.replace(/<text:s\b[^>]*>/g, ' ').replace(/<[^>]*>/g, ''))
    .join('\n')
    .replace(/&(\w+);/g, (_, name) => ENTITIES[name]);
  return type === 'string' ? text : { [type]: text };
}

function repeated(xml, element, count, read) {
  const pattern = new RegExp(`<${element}( [^>]*?)?(?:/>|>(.*?)</${element}>)`, 'gs');
  return [...xml.matchAll(pattern)].flatMap(([, tag = '', content]) =>
    Array(Math.min(Number(attribute(tag, count) ?? 1), 1000)).fill(read(tag, content)),
  );
}

function firstTable(document) {
  const [table] = /<table:table .*?<\/table:table>/s.exec(document);
  const rows = repeated(table, 'table:table-row', 'number-rows-repeated', (_, row) =>
    repeated(row, 'table:table-cell', 'number-columns-repeated', valueOf),
  );
  const width = Math.max(...rows.map((row) => row.findLastIndex((cell) => cell !== null) + 1));
  const height = rows.findLastIndex((row) => row.some((cell) => cell !== null)) + 1;
  return rows
    .slice(0, height)
    .map((row) => Array.from({ length: width }, (_, i) => row[i] ?? null));
}

/**
 * The first sheet of each file as a Spanish LibreOffice Calc sees it: strings, numbers, null, or
 * `{ formula }` and `{ date }`. The files are all .csv or all .xlsx. Calc takes seconds to start,
 * so pass them together.
 */
export async function openInCalc(...paths: string[]) {
  const folder = await mkdtemp(join(tmpdir(), 'camara-calc-'));
  try {
    await promisify(execFile)('soffice', [
      `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`,
      '--headless',
      ...(paths[0].endsWith('.csv') ? [`--infilter=${SPANISH_CSV}`] : []),
      ...['--convert-to', 'fods', '--outdir', folder, ...paths],
    ]);
    const read = (path) => readFile(join(folder, `${parse(path).name}.fods`), 'utf8');
    return await Promise.all(paths.map(async (path) => firstTable(await read(path))));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

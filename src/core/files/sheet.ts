export type Cell = string | number | null;

/** A table on its way to a spreadsheet. Text stays text, numbers stay numbers, null is blank. */
export interface Sheet {
  name: string;
  header: string[];
  rows: Cell[][];
}

const FORMULA = /^\s*[=+\-@＝＋－＠]/u;
/** A room code such as 11-12 or 9-2024, which a spreadsheet would turn into a date. */
const DATE = /^(\d{1,2}[-/]\d{1,2}|(0?[1-9]|1[0-2])[-/](19|[2-9]\d)\d\d)$/;

const spanishNumber = new Intl.NumberFormat('es', { useGrouping: false, maximumFractionDigits: 9 });

/** Plain text has no cell types, so an apostrophe keeps a spreadsheet from acting on a text. */
function asText(cell: Cell): string {
  if (typeof cell === 'string') return FORMULA.test(cell) || DATE.test(cell) ? `'${cell}` : cell;
  if (cell === null || !Number.isFinite(cell)) return '';
  return spanishNumber.format(cell).replace(/^-0$/, '0');
}

function delimited({ header, rows }: Sheet, separator: string, needsQuotes: RegExp): string {
  const field = (cell: Cell) => {
    const text = asText(cell);
    return typeof cell === 'string' && needsQuotes.test(text)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  return [header, ...rows].map((row) => `${row.map(field).join(separator)}\r\n`).join('');
}

/**
 * What a Spanish spreadsheet opens with a double click: a BOM, semicolons and decimal commas.
 * Text with any separator is quoted, since Calc offers to split at all three.
 */
export const toCsv = (sheet: Sheet) => `\uFEFF${delimited(sheet, ';', /[;,"\t\r\n]/)}`;

/** For the clipboard: it pastes as cells. */
export const toTabbed = (sheet: Sheet) => delimited(sheet, '\t', /["\t\r\n]/);

/** For the clipboard: it pastes as a table into a word processor or an e-mail. */
export function toHtml({ header, rows }: Sheet): string {
  const escaped = (cell: Cell) => asText(cell).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
  const line = (row: Cell[], tag: string) =>
    `<tr>${row.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join('')}</tr>`;
  const body = rows.map((row) => line(row, 'td')).join('');
  return `<meta charset="utf-8"><table border="1">${line(header, 'th')}${body}</table>`;
}

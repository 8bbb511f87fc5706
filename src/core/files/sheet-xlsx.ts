import writeXlsxFile, { type Cell as XlsxCell } from 'write-excel-file/universal';
import type { Cell, Sheet } from './sheet';

const LONGEST_TAB_NAME = 31;
const WIDEST_COLUMN = 60;

function typed(cell: Cell): XlsxCell {
  // The text format keeps "=1+1" from becoming a formula when somebody edits the cell.
  if (typeof cell === 'string') return cell ? { type: String, value: cell, format: '@' } : null;
  return cell !== null && Number.isFinite(cell) ? { type: Number, value: cell } : null;
}

/** Excel refuses a workbook whose tabs have long, odd or equal names. */
function tabNames(sheets: Sheet[]): string[] {
  const taken = new Set<string>();
  return sheets.map(({ name }, index) => {
    const plain = name.replace(/[[\]/\\:*?']/g, ' ').trim();
    let tab = plain.slice(0, LONGEST_TAB_NAME);
    if (!tab || taken.has(tab.toLowerCase()))
      tab = `${plain.slice(0, LONGEST_TAB_NAME - 4)} ${index + 1}`.trim();
    taken.add(tab.toLowerCase());
    return tab;
  });
}

function columnWidths({ header, rows }: Sheet) {
  return header.map((title, column) => {
    const widest = rows.reduce((most, { [column]: cell }) => {
      return Math.max(most, typeof cell === 'string' ? cell.length : 0);
    }, title.length);
    return { width: Math.min(Math.max(widest + 3, 10), WIDEST_COLUMN) };
  });
}

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** A workbook with a tab for each sheet. */
export async function toXlsx(sheets: Sheet[]): Promise<Uint8Array<ArrayBuffer>> {
  const names = tabNames(sheets);
  const workbook = writeXlsxFile(
    sheets.map((sheet, index) => ({
      sheet: names[index],
      stickyRowsCount: 1,
      columns: columnWidths(sheet),
      data: [
        sheet.header.map((value) => ({ type: String, value, fontWeight: 'bold' as const })),
        ...sheet.rows.map((row) => row.map(typed)),
      ],
    })),
  );
  return new Uint8Array(await (await workbook.toBlob()).arrayBuffer());
}

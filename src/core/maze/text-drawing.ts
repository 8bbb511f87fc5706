import { hasWall, sameCell, START, type Cell } from './grid';
import type { Layout } from './layout';

/** Plain ASCII, which survives any console. L is the lynx, S the exit and * the key. */
export function drawAsText({ cells, exit, key }: Layout): string {
  const mark = (cell: Cell) => {
    if (sameCell(cell, START)) return 'L';
    if (sameCell(cell, exit)) return 'S';
    return key && sameCell(cell, key) ? '*' : ' ';
  };
  const rows = cells.flatMap((row, y) => [
    '|' +
      row
        .map((_, x) => ` ${mark({ x, y })} ${hasWall(cells, { x, y }, 'right') ? '|' : ' '}`)
        .join(''),
    '+' + row.map((_, x) => (hasWall(cells, { x, y }, 'down') ? '---+' : '   +')).join(''),
  ]);
  return ['+' + '---+'.repeat(cells.length), ...rows].join('\n');
}

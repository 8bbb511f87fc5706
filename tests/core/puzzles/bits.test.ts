import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasWall, neighbour, sameCell, SIDES } from '../../../src/core/maze/grid';
import { binaryOf, blankDrawing, disagreements, exerciseOf } from '../../../src/core/puzzles/bits';
import { readCellValue, wrongCells } from '../../../src/core/puzzles/bits';
import { gapsOf, toggleWall } from '../../../src/core/puzzles/walls';

const seed = fc.integer({ min: 0, max: 2 ** 32 - 1 });

test('a cell is written with four bits', () => {
  expect([0, 2, 11, 15].map(binaryOf)).toEqual(['0000', '0010', '1011', '1111']);
});

test.each([
  ['0', 0],
  [' 7 ', 7],
  ['015', 15],
  ...['', ' ', '16', '-1', '1.5', '1e1', '0x2', 'a'].map((text) => [text, null]),
])('«%s» reads as %s', (text, value) => {
  expect(readCellValue(text)).toBe(value);
});

test('raising the walls that the numbers ask for solves the drawing', () => {
  fc.assert(
    fc.property(seed, (number) => {
      const { toDraw, toNumber } = exerciseOf(number);
      const drawing = gapsOf(5)
        .filter(({ cell, side }) => hasWall(toDraw, cell, side))
        .reduce((maze, { cell, side }) => toggleWall(maze, cell, side), blankDrawing());
      expect(drawing).toEqual(toDraw);
      expect(toNumber).not.toEqual(toDraw);
    }),
  );
});

test('the border cannot be opened', () => {
  expect(toggleWall(blankDrawing(), { x: 0, y: 2 }, 'left')).toEqual(blankDrawing());
});

test('one wrong bit is one wrong cell, and one quarrel with that neighbour', () => {
  fc.assert(
    fc.property(seed, fc.constantFrom(...gapsOf(5)), fc.boolean(), (number, gap, beyond) => {
      const maze = exerciseOf(number).toNumber;
      const cell = beyond ? neighbour(gap.cell, gap.side) : gap.cell;
      const bit = SIDES[beyond ? SIDES[gap.side].opposite : gap.side].wall;
      const answers = maze.map((row, y) =>
        row.map((value, x) => (sameCell({ x, y }, cell) ? value ^ bit : value)),
      );
      expect(wrongCells(answers, maze)).toEqual([cell]);
      expect(disagreements(answers)).toEqual([gap]);
      answers[cell.y][cell.x] = null;
      expect(disagreements(answers)).toEqual([]);
    }),
  );
});

import { allCells, hasWall, innerSides, neighbour, SIDES } from '../maze/grid';
import type { Cell, Direction, Maze } from '../maze/grid';

/** The place between two cells where a wall may stand, named from the upper or left one. */
export interface Gap {
  cell: Cell;
  side: Direction;
}

export const gapsOf = (size: number): Gap[] =>
  allCells(size).flatMap((cell) =>
    innerSides(size, cell)
      .filter((side) => side === 'right' || side === 'down')
      .map((side) => ({ cell, side })),
  );

/** A copy with that wall raised or taken down, on both its faces. The border stays closed. */
export function toggleWall(maze: Maze, cell: Cell, side: Direction): Maze {
  if (!innerSides(maze.length, cell).includes(side)) return maze;
  const copy = maze.map((row) => [...row]);
  const raise = !hasWall(maze, cell, side);
  const faces = [
    [cell, side],
    [neighbour(cell, side), SIDES[side].opposite],
  ] as const;
  for (const [{ x, y }, face] of faces) {
    const { wall } = SIDES[face];
    copy[y][x] = raise ? copy[y][x] | wall : copy[y][x] & ~wall;
  }
  return copy;
}

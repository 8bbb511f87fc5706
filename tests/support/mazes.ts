import {
  allCells,
  DIRECTIONS,
  distancesFrom,
  hasWall,
  isInside,
  neighbour,
  openSides,
  SIDES,
  START,
} from '../../src/core/maze/grid';

/** Closed border, walls that agree, everything reachable and no loop. */
export function isPerfect(maze) {
  const size = maze.length;
  const cells = allCells(size);
  const consistent = cells.every((cell) =>
    DIRECTIONS.every((side) => {
      const beyond = neighbour(cell, side);
      const expected = !isInside(size, beyond) || hasWall(maze, beyond, SIDES[side].opposite);
      return hasWall(maze, cell, side) === expected;
    }),
  );
  const openings = cells.flatMap((cell) => openSides(maze, cell)).length / 2;
  return (
    consistent &&
    openings === size * size - 1 &&
    distancesFrom(maze, [START]).flat().every(Number.isFinite)
  );
}

const LETTERS = { U: 'up', R: 'right', D: 'down', L: 'left' };
export const directionsOf = (letters) => [...letters].map((letter) => LETTERS[letter]);

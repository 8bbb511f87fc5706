// Challenge codes name these generators, so the maze that each gives for a seed never changes.
import { azar } from '../lesson/azar';
import { crearLaberinto } from '../lesson/crearLaberinto';
import { ALL_WALLS, allCells, filledGrid, innerSides, neighbour, removeWall, START } from './grid';
import type { Cell, Direction, Maze } from './grid';
import { pick, randomIndex, shuffled, type Random } from './random';

export const ALGORITHMS = ['depth-first', 'prim', 'kruskal', 'wilson', 'binary-tree'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];
export type Generator = (size: number, random: Random) => Maze;

/** Grows from the corner, each time joining a random cell of the frontier. */
function prim(size: number, random: Random): Maze {
  const maze = filledGrid(size, ALL_WALLS);
  const state = filledGrid<'far' | 'frontier' | 'joined'>(size, 'far');
  const stateOf = ({ x, y }: Cell) => state[y][x];
  const frontier: Cell[] = [];
  const join = (cell: Cell) => {
    state[cell.y][cell.x] = 'joined';
    for (const side of innerSides(size, cell)) {
      const next = neighbour(cell, side);
      if (stateOf(next) !== 'far') continue;
      state[next.y][next.x] = 'frontier';
      frontier.push(next);
    }
  };
  join(START);
  while (frontier.length > 0) {
    const [cell] = frontier.splice(randomIndex(frontier.length, random), 1);
    const ways = innerSides(size, cell).filter((s) => stateOf(neighbour(cell, s)) === 'joined');
    removeWall(maze, cell, pick(ways, random));
    join(cell);
  }
  return maze;
}

/** Takes the walls in random order, and removes those that separate two regions. */
function kruskal(size: number, random: Random): Maze {
  const maze = filledGrid(size, ALL_WALLS);
  const parent = allCells(size).map((_, index) => index);
  const regionOf = ({ x, y }: Cell) => {
    let index = y * size + x;
    while (parent[index] !== index) index = parent[index] = parent[parent[index]];
    return index;
  };
  const walls = allCells(size).flatMap((cell) =>
    innerSides(size, cell)
      .filter((side) => side === 'right' || side === 'down')
      .map((side) => ({ cell, side })),
  );
  for (const { cell, side } of shuffled(walls, random)) {
    const [here, beyond] = [regionOf(cell), regionOf(neighbour(cell, side))];
    if (here === beyond) continue;
    parent[here] = beyond;
    removeWall(maze, cell, side);
  }
  return maze;
}

/** Joins loop-erased random walks, which makes every perfect maze equally likely. */
function wilson(size: number, random: Random): Maze {
  const maze = filledGrid(size, ALL_WALLS);
  const joined = filledGrid(size, false);
  joined[START.y][START.x] = true;
  // Keeping only the last way out of each cell is what erases the loops.
  const wayOut = filledGrid<Direction>(size, 'up');
  const next = (cell: Cell) => neighbour(cell, wayOut[cell.y][cell.x]);
  for (const origin of allCells(size)) {
    for (let cell = origin; !joined[cell.y][cell.x]; cell = next(cell)) {
      wayOut[cell.y][cell.x] = pick(innerSides(size, cell), random);
    }
    for (let cell = origin; !joined[cell.y][cell.x]; cell = next(cell)) {
      joined[cell.y][cell.x] = true;
      removeWall(maze, cell, wayOut[cell.y][cell.x]);
    }
  }
  return maze;
}

/** Opens each cell upwards or to the right. */
function binaryTree(size: number, random: Random): Maze {
  const maze = filledGrid(size, ALL_WALLS);
  for (const cell of allCells(size)) {
    const ways = innerSides(size, cell).filter((side) => side === 'up' || side === 'right');
    if (ways.length > 0) removeWall(maze, cell, pick(ways, random));
  }
  return maze;
}

export const GENERATORS: Record<Algorithm, Generator> = {
  'depth-first': crearLaberinto,
  prim,
  kruskal,
  wilson,
  'binary-tree': binaryTree,
};

export function carve(room: { size: number; seed: number; algorithm?: Algorithm }): Maze {
  return GENERATORS[room.algorithm ?? 'depth-first'](room.size, azar(room.seed));
}

import { allCells, DIRECTIONS, distancesFrom, hasWall, innerSides } from '../maze/grid';
import { neighbour, removeWall, sameCell, START, type Cell, type Maze } from '../maze/grid';
import type { Trap } from './puzzles-section';
import { gapsOf } from './walls';

export interface Walk {
  /** Every cell stood on, in order. A robot that fails is stopped after one whole round. */
  trail: Cell[];
  escaped: boolean;
}

/** Quarter turns clockwise: right, straight on, left, back. */
const PREFERRED_TURNS = [1, 0, 3, 2];

/** A robot that never lifts its right hand from the wall. It starts with it on the border. */
export function followRightWall({ cells, exit, key }: Trap & { key?: Cell | null }): Walk {
  const trail = [START];
  let cell = START;
  let heading = DIRECTIONS.indexOf('down');
  for (const goal of key ? [key, exit] : [exit]) {
    // It has no memory, so once it leaves a cell the same way twice it will go round for ever.
    const departures = new Set<string>();
    while (!sameCell(cell, goal)) {
      const way = PREFERRED_TURNS.map((turn) => (heading + turn) % 4).find(
        (index) => !hasWall(cells, cell, DIRECTIONS[index]),
      );
      const departure = `${cell.x} ${cell.y} ${way}`;
      if (way === undefined || departures.has(departure)) return { trail, escaped: false };
      departures.add(departure);
      heading = way;
      cell = neighbour(cell, DIRECTIONS[way]);
      trail.push(cell);
    }
  }
  return { trail, escaped: true };
}

export const centreOf = (maze: Maze): Cell => ({ x: maze.length >> 1, y: maze.length >> 1 });

export const isInner = (maze: Maze, cell: Cell) => innerSides(maze.length, cell).length === 4;

/** Openings beyond the fewest that join the cells within reach: each closes one loop. */
export function loopsIn(maze: Maze): number {
  const distances = distancesFrom(maze, [START]);
  const isReached = ({ x, y }: Cell) => distances[y][x] !== Infinity;
  const openings = gapsOf(maze.length).filter(
    ({ cell, side }) => isReached(cell) && !hasWall(maze, cell, side),
  );
  return openings.length - allCells(maze.length).filter(isReached).length + 1;
}

/** A copy with a corridor all round the centre, whose walls then touch no others. */
export function withIsland(maze: Maze): Maze {
  const copy = maze.map((row) => [...row]);
  let cell = neighbour(neighbour(centreOf(maze), 'down'), 'left');
  for (const side of DIRECTIONS.flatMap((way) => [way, way])) {
    removeWall(copy, cell, side);
    cell = neighbour(cell, side);
  }
  return copy;
}

/** Walling the exit off stops anybody, so it says nothing about the robot. */
export function judgeTrap(trap: Trap): 'escapes' | 'fails' | 'sealed' {
  if (followRightWall(trap).escaped) return 'escapes';
  const { x, y } = trap.exit;
  return distancesFrom(trap.cells, [START])[y][x] === Infinity ? 'sealed' : 'fails';
}

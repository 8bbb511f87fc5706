import { azar } from '../lesson/azar';
import { ALL_WALLS, filledGrid, innerSides, neighbour, removeWall, START } from '../maze/grid';
import type { Cell, Direction, Maze } from '../maze/grid';
import type { Room } from '../maze/terms';

/** Depth-first carving, stopped just before it decides what to do. */
export interface Moment {
  cells: Maze;
  stack: Cell[];
  /** The unvisited neighbours of the stack's top. */
  options: Direction[];
  /** The number drawn and the option that it picks; null with no options, when the stack pops. */
  draw: { number: number; index: number } | null;
}

/** Every turn of `crearLaberinto`'s loop, and then the finished maze with its empty stack. */
export function momentsOf({ size, seed }: Room): Moment[] {
  const random = azar(seed);
  const cells = filledGrid(size, ALL_WALLS);
  const isUnvisited = ({ x, y }: Cell) => cells[y][x] === ALL_WALLS;
  const stack = [START];
  const moments: Moment[] = [];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const here = top;
    const options = innerSides(size, here).filter((side) => isUnvisited(neighbour(here, side)));
    const number = options.length > 0 ? random() : null;
    const draw = number === null ? null : { number, index: Math.floor(number * options.length) };
    moments.push({ cells: cells.map((row) => [...row]), stack: [...stack], options, draw });
    if (draw) {
      removeWall(cells, here, options[draw.index]);
      stack.push(neighbour(here, options[draw.index]));
    } else stack.pop();
  }
  return [...moments, { cells, stack, options: [], draw: null }];
}

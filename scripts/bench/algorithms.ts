import PathFinding from 'pathfinding';
import * as Rot from 'rot-js';
import { mean, median } from 'simple-statistics';
import { carve } from '../../src/core/maze/generators';
import { allCells, filledGrid, openSides, SIDES, type Maze } from '../../src/core/maze/grid';
import { search } from '../../src/core/maze/layout';
import type { Figure } from './rig';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const ROUNDS = 31;

/** One round gives the mean milliseconds for a seed. Preparing the input is not timed. */
function timer<Input>(prepare: (seed: number) => Input, work: (input: Input) => unknown) {
  const rounds: number[] = [];
  const timeSeed = (seed: number) => {
    const input = prepare(seed);
    const began = performance.now();
    work(input);
    return performance.now() - began;
  };
  return { run: () => rounds.push(mean(SEEDS.map(timeSeed))), ms: () => median(rounds) };
}

/** Both libraries use tiles, in which a wall takes a tile of its own. */
function tilesOf(maze: Maze): number[][] {
  const tiles = filledGrid(2 * maze.length + 1, 1);
  for (const { x, y } of allCells(maze.length)) {
    tiles[2 * y + 1][2 * x + 1] = 0;
    for (const side of openSides(maze, { x, y }))
      tiles[2 * y + 1 + SIDES[side].dy][2 * x + 1 + SIDES[side].dx] = 0;
  }
  return tiles;
}

function carveWithEller(size: number): void {
  const side = 2 * size + 1;
  const tiles = filledGrid(side, 1);
  new Rot.Map.EllerMaze(side, side).create((x, y, wall) => void (tiles[y][x] = wall));
}

function timersAt(size: number) {
  const mazes = SEEDS.map((seed) => carve({ size, seed }));
  const tiles = mazes.map(tilesOf);
  const finder = new PathFinding.BreadthFirstFinder();
  return {
    Carving: {
      ours: timer(Number, (seed) => carve({ size, seed })),
      theirs: timer(
        (seed) => Rot.RNG.setSeed(seed),
        () => carveWithEller(size),
      ),
    },
    Solving: {
      ours: timer(
        (seed) => mazes[seed],
        (maze) => search(maze),
      ),
      theirs: timer(
        (seed) => new PathFinding.Grid(tiles[seed]),
        (grid) => finder.findPath(1, 1, 2 * size - 1, 2 * size - 1, grid),
      ),
    },
  };
}

export function measureAlgorithms(): Figure[] {
  const sizes = [31, 99];
  const times = sizes.map(timersAt);
  // The contenders take turns, so that a slow spell of the machine falls on all of them.
  const all = times.flatMap(({ Carving, Solving }) => [Carving, Solving]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { ours, theirs } of all) for (const contender of [ours, theirs]) contender.run();
  }
  const areaRatio = (99 / 31) ** 2;
  const rivals = [
    ['Carving', 'rot-js’s EllerMaze'],
    ['Solving', 'pathfinding’s breadth-first finder'],
  ] as const;
  return rivals.flatMap(([task, rival]) => {
    const growth = times[1][task].ours.ms() / times[0][task].ours.ms();
    return [
      ...sizes.map((size, index) => {
        const [ours, theirs] = [times[index][task].ours.ms(), times[index][task].theirs.ms()];
        return {
          measure: `${task} ${size}×${size}, against ${rival}`,
          result: `${ours.toFixed(3)} and ${theirs.toFixed(3)} ms`,
          target: 'faster',
          holds: ours < theirs,
        };
      }),
      {
        measure: `${task} 99×99 against 31×31`,
        result: `${growth.toFixed(1)} times`,
        target: `as the area (${areaRatio.toFixed(1)} times), within a half`,
        holds: growth < 1.5 * areaRatio,
      },
    ];
  });
}

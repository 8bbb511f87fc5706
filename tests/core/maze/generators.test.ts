import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { azar } from '../../../src/core/lesson/azar';
import { parseCode } from '../../../src/core/maze/code';
import { ALGORITHMS, carve } from '../../../src/core/maze/generators';
import { allCells, openSides, routeOf } from '../../../src/core/maze/grid';
import { search } from '../../../src/core/maze/layout';
import rooms from '../../cases/rooms.json';
import { directionsOf, isPerfect } from '../../support/mazes';

test('seed 1234 gives the published series', () => {
  const random = azar(1234);
  expect([random(), random(), random()]).toEqual([
    0.07329497812315822, 0.7034119898453355, 0.9028560190927237,
  ]);
});

test.each(rooms)(
  'room $code is the same for ever',
  ({ code, cells, shortest, examined, route }) => {
    const maze = carve(parseCode(code).value);
    const found = search(maze);
    expect(maze).toEqual(cells);
    expect(found.examined).toHaveLength(examined);
    expect(found.path).toHaveLength(shortest + 1);
    expect(routeOf(found.path)).toEqual(directionsOf(route));
  },
);

test('the check for perfect mazes notices a loop and a one-sided wall', () => {
  const { cells } = rooms[0];
  expect(isPerfect(cells)).toBe(true);
  expect(isPerfect(cells.with(0, [9, 5, 3]))).toBe(false);
  expect(isPerfect(cells.with(0, [9, 5, 3]).with(1, [8, 7, 10]))).toBe(false);
});

// Dead ends as others report them: Buck, Pullen, and the uniform spanning tree's leaf density.
const DEAD_ENDS = { 'depth-first': 10, 'binary-tree': 25, wilson: 29.45, kruskal: 30, prim: 36 };

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('every maze is perfect', () => {
    const room = fc.record({
      size: fc.integer({ min: 3, max: 30 }),
      seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    });
    fc.assert(fc.property(room, (terms) => isPerfect(carve({ ...terms, algorithm }))));
    expect(isPerfect(carve({ size: 99, seed: 2 ** 32 - 1, algorithm }))).toBe(true);
  });

  test('its share of dead ends is within a point of the outside figure', () => {
    const mazes = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => carve({ size: 99, seed, algorithm }));
    const deadEnds = mazes.flatMap((maze) =>
      allCells(99).filter((cell) => openSides(maze, cell).length === 1),
    );
    const share = (100 * deadEnds.length) / (mazes.length * 99 * 99);
    expect(Math.abs(share - DEAD_ENDS[algorithm])).toBeLessThan(1);
  });
});

test('a challenge code gives the same maze for ever, whatever its algorithm', () => {
  const digest = (algorithm) =>
    createHash('sha256')
      .update(JSON.stringify(carve({ size: 15, seed: 1234, algorithm })))
      .digest('hex')
      .slice(0, 12);
  expect(ALGORITHMS.map((algorithm) => `${algorithm} ${digest(algorithm)}`)).toMatchInlineSnapshot(`
    [
      "depth-first 880ca976deec",
      "prim d1fc040555d6",
      "kruskal 66c653360bea",
      "wilson cf8adaa944a5",
      "binary-tree 4f284f2f4064",
    ]
  `);
});

describe('over the 192 perfect mazes of 3×3', () => {
  const DRAWS = 192 * 100;
  /** The 99th percentile of chi-square with 191 degrees of freedom. */
  const CRITICAL = 239.4;

  function tally(algorithm) {
    const counts = new Map();
    for (let seed = 0; seed < DRAWS; seed++) {
      const maze = String(carve({ size: 3, seed, algorithm }));
      counts.set(maze, (counts.get(maze) ?? 0) + 1);
    }
    return [...counts.values()];
  }
  const chiSquare = (counts) => counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);

  test('Wilson makes each equally often', () => {
    const counts = tally('wilson');
    expect(counts).toHaveLength(192);
    expect(chiSquare(counts)).toBeLessThan(CRITICAL);
  });

  test('Prim fails the same test', () =>
    expect(chiSquare(tally('prim'))).toBeGreaterThan(CRITICAL));
  test('depth-first makes only 14', () => expect(tally('depth-first')).toHaveLength(14));
});

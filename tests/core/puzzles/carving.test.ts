import fc from 'fast-check';
import { expect, test } from 'vitest';
import { azar } from '../../../src/core/lesson/azar';
import { crearLaberinto } from '../../../src/core/lesson/crearLaberinto';
import { momentsOf } from '../../../src/core/puzzles/carving';

test('the moments draw the numbers that crearLaberinto draws, and end in its maze', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 7 }), fc.nat(), (size, seed) => {
      const next = azar(seed);
      const drawn = [];
      const maze = crearLaberinto(size, () => drawn[drawn.push(next()) - 1]);
      const moments = momentsOf({ size, seed });
      expect(moments.flatMap(({ draw }) => draw?.number ?? [])).toEqual(drawn);
      expect(moments.at(-1)).toMatchObject({ cells: maze, stack: [] });
      expect(moments).toHaveLength(2 * size * size);
    }),
  );
});

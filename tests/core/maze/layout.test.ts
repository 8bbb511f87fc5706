import { expect, test } from 'vitest';
import { isVisible, layoutFrom, search } from '../../../src/core/maze/layout';
import rooms from '../../cases/rooms.json';

test('the key lies farthest from the direct path, and the perfect run fetches it', () => {
  // In 3-0 the path runs along the top and right; the dead end is a corridor of four cells.
  expect(layoutFrom(rooms[0].cells, true)).toMatchObject({ key: { x: 1, y: 1 }, shortest: 12 });
});

test('on a tie, the key takes the first cell in reading order', () => {
  const comb = [
    [9, 1, 3],
    [10, 10, 10],
    [14, 14, 14],
  ];
  expect(layoutFrom(comb, true)).toMatchObject({ key: { x: 0, y: 2 }, shortest: 8 });
});

test('where the path covers every cell, the key is halfway along it', () => {
  const snake = [
    [13, 5, 3],
    [9, 5, 6],
    [12, 5, 7],
  ];
  expect(layoutFrom(snake, true)).toMatchObject({ key: { x: 1, y: 1 }, shortest: 8 });
});

test('La Gata starts from where the lynx is, and says when there is no way', () => {
  expect(search(rooms[0].cells, { x: 0, y: 2 }).path).toEqual([0, 1, 2].map((x) => ({ x, y: 2 })));
  const closed = [0, 1, 2].map(() => [15, 15, 15]);
  expect(search(closed)).toEqual({ examined: [{ x: 0, y: 0 }], path: [] });
  expect(layoutFrom(closed, true).shortest).toBe(0);
});

test('fog goes by Euclidean distance', () => {
  const sees = (x, y, fog) => isVisible({ x, y }, { x: 0, y: 0 }, fog);
  expect([sees(3, 0, 3), sees(2, 2, 3), sees(3, 1, 3), sees(3, 4, 5), sees(98, 98, null)]).toEqual([
    true,
    true,
    false,
    true,
    true,
  ]);
});

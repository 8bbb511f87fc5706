/**
 * The way out for a player who knows only the walls of the cell underfoot, and never enters a
 * region that the trail has cut off from the exit. Null if that rule ever leaves a choice.
 * It shares no code with the product, so that it can check it.
 */
export function routeByRule(cells) {
  const size = cells.length;
  const sides = [
    ['up', 0, -1, 1],
    ['right', 1, 0, 2],
    ['down', 0, 1, 4],
    ['left', -1, 0, 8],
  ];
  const trail = new Set();
  const route = [];
  let [x, y] = [0, 0];
  while (x < size - 1 || y < size - 1) {
    trail.add(y * size + x);
    const joined = new Set([size * size - 1]);
    for (const index of joined) {
      for (const [, dx, dy] of sides) {
        const [nx, ny] = [(index % size) + dx, Math.floor(index / size) + dy];
        const inside = nx >= 0 && ny >= 0 && nx < size && ny < size;
        if (inside && !trail.has(ny * size + nx)) joined.add(ny * size + nx);
      }
    }
    const ways = sides.filter(
      ([, dx, dy, wall]) => !(cells[y][x] & wall) && joined.has((y + dy) * size + x + dx),
    );
    if (ways.length !== 1) return null;
    const [[name, dx, dy]] = ways;
    route.push(name);
    [x, y] = [x + dx, y + dy];
  }
  return route;
}

/** Numbers from 0 up to, but not including, 1. */
export type Random = () => number;

export const randomIndex = (count: number, random: Random) => Math.floor(random() * count);

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[randomIndex(items.length, random)];

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomIndex(last + 1, random);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

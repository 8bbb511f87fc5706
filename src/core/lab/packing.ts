// A column of whole numbers as text: the first, then each one's difference from the last, with
// spaces between. A minute of one angle takes about 7 kB, and anyone can still read it.

export const pack = (values: readonly number[]): string =>
  values.map((value, index) => value - (values[index - 1] ?? 0)).join(' ');

/** Null if the text is anything but such a column. */
export function unpack(text: string): number[] | null {
  const values: number[] = [];
  let value = 0;
  for (const step of text.split(' ')) {
    if (!/^-?\d{1,6}$/.test(step)) return null;
    values.push((value += Number(step)));
  }
  return values;
}

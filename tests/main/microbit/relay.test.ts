import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Relay } from '../../../src/main/microbit/relay';

let relay, sent, sequence;
beforeEach(() => {
  vi.useFakeTimers();
  [sent, sequence] = [[], 0];
  relay = new Relay((batch) => sent.push(batch));
});
afterEach(() => vi.useRealTimers());

const pass = (changes) =>
  relay.pass({ board: 'one', sequence: sequence++, beta: 0, gamma: 0, buttons: 0, ...changes });

async function lieStill(frames) {
  for (let count = 0; count < frames; count++) {
    pass({ gamma: (count % 3) * 0.3 });
    await vi.advanceTimersByTimeAsync(20);
  }
}

test('after two seconds at rest, readings go in batches, with none lost and each with its age', async () => {
  await lieStill(150);
  expect(sent).toHaveLength(100 + 10);
  expect(sent.at(-1).map(({ ageMs }) => ageMs)).toEqual([100, 80, 60, 40, 20]);
  expect(sent.flat().map((reading) => reading.sequence)).toEqual([...Array(150).keys()]);
});

test.each([{ beta: 1.1 }, { gamma: -20 }, { buttons: 1 }, { board: 'two' }])(
  '%j goes at once, behind what was waiting',
  async (changes) => {
    await lieStill(102);
    pass(changes);
    await vi.advanceTimersByTimeAsync(0);
    expect(sent.at(-1).map(({ ageMs }) => ageMs)).toEqual([40, 20, 0]);
    pass(changes);
    await vi.advanceTimersByTimeAsync(0);
    expect(sent.at(-1)).toHaveLength(1);
  },
);

test('frames that came in one read go in one message', async () => {
  pass({ gamma: 25 });
  pass({ gamma: 0 });
  await vi.advanceTimersByTimeAsync(0);
  expect(sent.map((batch) => batch.map(({ gamma }) => gamma))).toEqual([[25, 0]]);
});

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

function lieStill(frames) {
  for (let count = 0; count < frames; count++) {
    pass({ gamma: (count % 3) * 0.3 });
    vi.advanceTimersByTime(20);
  }
}

test('after two seconds at rest, readings go in batches, with none lost and each with its age', () => {
  lieStill(150);
  expect(sent).toHaveLength(100 + 10);
  expect(sent.at(-1).map(({ ageMs }) => ageMs)).toEqual([100, 80, 60, 40, 20]);
  expect(sent.flat().map((reading) => reading.sequence)).toEqual([...Array(150).keys()]);
});

test.each([{ beta: 1.1 }, { gamma: -20 }, { buttons: 1 }, { board: 'two' }])(
  '%j goes at once, behind what was waiting',
  (changes) => {
    lieStill(102);
    pass(changes);
    expect(sent.at(-1).map(({ ageMs }) => ageMs)).toEqual([40, 20, 0]);
    pass(changes);
    expect(sent.at(-1)).toHaveLength(1);
  },
);

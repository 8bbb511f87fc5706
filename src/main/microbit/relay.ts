import type { BoardReading, RelayedReading } from '../../core/contract/board';

const AT_REST = { withinDegrees: 1, afterMs: 2000 };
const BATCH_MS = 100;

/**
 * Passes readings on to the page at once, except those of a board at rest, which go ten times a
 * second: waking the page for each of them is most of what an idle station would spend.
 */
export class Relay {
  readonly #anchors = new Map<string, { reading: BoardReading; since: number }>();
  #waiting: { reading: BoardReading; at: number }[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (readings: RelayedReading[]) => void) {}

  pass = (reading: BoardReading): void => {
    const now = performance.now();
    this.#waiting.push({ reading, at: now });
    if (this.#isAtRest(reading, now)) this.#timer ??= setTimeout(this.flush, BATCH_MS);
    // Frames that came in one read go in one message.
    else queueMicrotask(this.flush);
  };

  flush = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const now = performance.now();
    const batch = this.#waiting.map(({ reading, at }) => ({
      ...reading,
      ageMs: Math.round(now - at),
    }));
    this.#waiting = [];
    if (batch.length > 0) this.send(batch);
  };

  #isAtRest(reading: BoardReading, now: number): boolean {
    const anchor = this.#anchors.get(reading.board);
    const isNear = (axis: 'beta' | 'gamma') =>
      Math.abs(reading[axis] - (anchor?.reading[axis] ?? Infinity)) <= AT_REST.withinDegrees;
    if (anchor?.reading.buttons === reading.buttons && isNear('beta') && isNear('gamma')) {
      return now - anchor.since >= AT_REST.afterMs;
    }
    this.#anchors.set(reading.board, { reading, since: now });
    return false;
  }
}

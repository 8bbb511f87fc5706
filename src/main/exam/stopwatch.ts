import { uptime } from 'node:os';

/** Milliseconds on clocks that nobody can set. Which of them runs through a suspend varies. */
export type Clocks = () => [steady: number, sinceBoot: number];

export const systemClocks: Clocks = () => [performance.now(), uptime() * 1000];

/** Read every second, so a longer silence than this is a suspend or a frozen PC. */
const STALL_MS = 10_000;
const STALL_CHARGE_MS = 1000;

/** Measures the time that a pupil could use. The time of day plays no part. */
export class Stopwatch {
  #last: ReturnType<Clocks>;

  constructor(private readonly clocks: Clocks) {
    this.#last = clocks();
  }

  /** Since the last lap. */
  lap(): { usedMs: number; asleepMs: number } {
    const now = this.clocks();
    const [steady, sinceBoot] = now.map((ms, index) => ms - this.#last[index]);
    this.#last = now;
    const gap = Math.max(steady, sinceBoot);
    if (gap <= STALL_MS) return { usedMs: steady, asleepMs: 0 };
    return { usedMs: Math.min(steady, STALL_CHARGE_MS), asleepMs: gap };
  }
}

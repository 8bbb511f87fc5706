import type { Direction } from '../maze/grid';

export const BEAT_MS = 170;
/** A lynx that has let this long go by since its last step is no longer running. */
export const STOPPED_AFTER_MS = 2 * BEAT_MS;

/** Turns a held direction into steps: the first at once, the rest a beat apart. */
export class Beat {
  #lastStepAt = -Infinity;
  #resting: Direction | 'all' | null = null;

  /** Counted from the last real step, so that a stall is never made up for with a burst. */
  dueAt(beatMs: number): number {
    return this.#lastStepAt + beatMs;
  }

  /** Counts from the moment a step was finished, so that a slow one cannot crowd the next. */
  finish(now: number): void {
    this.#lastStepAt = now;
  }

  /** No more steps that way, or any way, until `release` or a step another way. */
  rest(direction: Direction | 'all'): void {
    this.#resting = direction;
  }

  release(): void {
    this.#resting = null;
  }

  allows(direction: Direction): boolean {
    return this.#resting !== 'all' && this.#resting !== direction;
  }

  take(direction: Direction | null, now: number, beatMs: number): Direction | null {
    if (direction === null || !this.allows(direction) || now < this.dueAt(beatMs)) return null;
    this.release();
    this.#lastStepAt = now;
    return direction;
  }
}

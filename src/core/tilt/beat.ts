import type { Direction } from '../maze/grid';

export const BEAT_MS = 170;

/** Turns a held direction into steps: the first at once, the rest a beat apart. */
export class Beat {
  #lastStepAt = -Infinity;
  #resting: Direction | null = null;

  /** Counted from the last real step, so that a stall is never made up for with a burst. */
  dueAt(beatMs: number): number {
    return this.#lastStepAt + beatMs;
  }

  /** Counts from the moment a step was finished, so that a slow one cannot crowd the next. */
  finish(now: number): void {
    this.#lastStepAt = now;
  }

  /** No more steps that way until the direction has changed or been let go. */
  rest(direction: Direction): void {
    this.#resting = direction;
  }

  get resting(): boolean {
    return this.#resting !== null;
  }

  take(direction: Direction | null, now: number, beatMs: number): Direction | null {
    if (direction !== this.#resting) this.#resting = null;
    if (direction === null || this.resting || now < this.dueAt(beatMs)) return null;
    this.#lastStepAt = now;
    return direction;
  }
}

import type { Vector } from '../tilt/angles';

/** One valid frame from a board. The angles are in degrees. */
export interface BoardReading extends Vector {
  /** Stays the same when that board is plugged in again. */
  board: string;
  sequence: number;
  beta: number;
  gamma: number;
  buttons: number;
}

export const boardCalls = {};

export interface BoardEvents {
  reading: BoardReading;
}

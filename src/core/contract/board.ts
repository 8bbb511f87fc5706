import { z } from 'zod';
import type { Frame, LineKind } from '../board/frame';
import type { Counts } from '../board/health';
import type { Boards } from '../board/status';
import { call } from './call';

/** One valid frame from a board. */
export interface BoardReading extends Frame {
  /** Stays the same when that board is plugged in again. */
  board: string;
}

export interface RelayedReading extends BoardReading {
  /** How long it waited in the main process. */
  ageMs: number;
}

/** What has come through a port since it was plugged in: the totals, and the latest lines. */
export interface Traffic extends Counts {
  lines: { text: string; kind: LineKind }[];
}

const boardId = z.string().max(4096);

export const boardCalls = {
  boards: call().returns<Boards>(),
  boardTraffic: call(boardId).returns<Traffic | null>(),
  /** Returns at once: progress and result come in `boards` events. */
  flashBoard: call(boardId).returns(),
  /** The text of the firmware's hex file, or null if this installation has lost it. */
  controllerHex: call().returns<string | null>(),
};

export interface BoardEvents {
  readings: RelayedReading[];
  boards: Boards;
}

import { z } from 'zod';
import { CONTROLS } from '../game/controls';
import { DIRECTIONS } from '../maze/grid';
import { itemIdSchema } from './plan';
import { givenSchema, incidentSchema, msSchema } from './result';
import type { Answer, Incident, Result, WalkAnswer } from './result';

const entrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('begin'), attempt: z.string().max(20) }),
  /** Time is paid for ahead, so that a crash gives none back: the exam's, and the open room's. */
  z.object({
    type: z.literal('clock'),
    until: msSchema,
    rooms: z.record(itemIdSchema, msSchema),
  }),
  z.object({ type: z.literal('show'), item: itemIdSchema }),
  z.object({ type: z.literal('answer'), item: itemIdSchema, given: givenSchema }),
  z.object({
    type: z.literal('move'),
    item: itemIdSchema,
    index: z.int().min(0),
    roomMs: msSchema,
    direction: z.enum(DIRECTIONS),
    control: z.enum(CONTROLS),
  }),
  z.object({ type: z.literal('roomTimeUp'), item: itemIdSchema }),
  incidentSchema.omit({ at: true }).extend({ type: z.literal('incident') }),
  z.object({ type: z.literal('end'), ending: z.enum(['handedIn', 'timeUp']) }),
]);

export const recordSchema = z.object({
  version: z.literal(1),
  /** One more at each resumption. With `n`, it orders records gathered from several copies. */
  run: z.int().min(1),
  n: z.int().min(0),
  at: msSchema,
  entry: entrySchema,
});

export type Entry = z.infer<typeof entrySchema>;
export type JournalRecord = z.infer<typeof recordSchema>;

/** An attempt, as its journal tells it. */
export interface Progress {
  attempt: string | null;
  runs: number;
  /** Where the clocks resume. */
  elapsedMs: number;
  roomMs: Map<string, number>;
  shown: string | null;
  answers: Map<string, Answer>;
  incidents: Incident[];
  ending: Result['ending'];
}

function walkOf({ answers }: Progress, item: string): WalkAnswer {
  const answer = answers.get(item);
  if (answer?.kind === 'walk') return answer;
  return { kind: 'walk', moves: [], controls: [], timedOut: false };
}

function raise(clocks: Map<string, number>, item: string, ms: number): void {
  clocks.set(item, Math.max(clocks.get(item) ?? 0, ms));
}

export function applyRecord(progress: Progress, { run, at, entry }: JournalRecord): void {
  if (progress.ending !== 'unfinished') return;
  progress.runs = Math.max(progress.runs, run);
  progress.elapsedMs = Math.max(progress.elapsedMs, at);
  switch (entry.type) {
    case 'begin':
      progress.attempt ??= entry.attempt;
      break;
    case 'clock':
      progress.elapsedMs = Math.max(progress.elapsedMs, entry.until);
      for (const [item, ms] of Object.entries(entry.rooms)) raise(progress.roomMs, item, ms);
      break;
    case 'show':
      progress.shown = entry.item;
      break;
    case 'answer':
      progress.answers.set(entry.item, entry.given);
      break;
    case 'move': {
      const walk = walkOf(progress, entry.item);
      // A move after a lost one would start from the wrong cell.
      if (entry.index > walk.moves.length) break;
      raise(progress.roomMs, entry.item, entry.roomMs);
      progress.answers.set(entry.item, {
        ...walk,
        moves: [...walk.moves.slice(0, entry.index), [entry.roomMs, entry.direction]],
        controls: [...new Set([...walk.controls, entry.control])],
      });
      break;
    }
    case 'roomTimeUp':
      progress.answers.set(entry.item, { ...walkOf(progress, entry.item), timedOut: true });
      break;
    case 'incident': {
      const { kind, amount } = entry;
      progress.incidents.push(amount === undefined ? { kind, at } : { kind, at, amount });
      break;
    }
    case 'end':
      progress.ending = entry.ending;
      progress.elapsedMs = at;
  }
}

/** The records may come from several copies, in any order, but each only once. */
export function progressOf(records: readonly JournalRecord[]): Progress {
  const progress: Progress = {
    attempt: null,
    runs: 0,
    elapsedMs: 0,
    roomMs: new Map(),
    shown: null,
    answers: new Map(),
    incidents: [],
    ending: 'unfinished',
  };
  const ordered = records.toSorted((a, b) => a.run - b.run || a.n - b.n || a.at - b.at);
  const lastRun = ordered.at(-1)?.run;
  for (const record of ordered) {
    // A station left running may reach the end after its pupil has carried on at another.
    if (record.entry.type !== 'end' || record.run === lastRun) applyRecord(progress, record);
  }
  return progress;
}

/** Records lost from the middle of a run. A cut end leaves no such trace. */
export function countGaps(records: readonly JournalRecord[]): number {
  const lengths = new Map<number, number>();
  for (const { run, n } of records) lengths.set(run, Math.max(lengths.get(run) ?? 0, n + 1));
  const present = new Set(records.map(({ run, n }) => `${run}/${n}`));
  return [...lengths.values()].reduce((sum, length) => sum + length, 0) - present.size;
}

export const resultOf = (progress: Progress, exam: string, seat: number): Result => ({
  format: 'camara-result',
  version: 1,
  exam,
  seat,
  attempt: progress.attempt ?? '',
  ending: progress.ending,
  elapsedMs: progress.elapsedMs,
  answers: Object.fromEntries(progress.answers),
  incidents: progress.incidents,
});

import { z } from 'zod';
import { CONTROLS } from '../game/controls';
import { DIRECTIONS } from '../maze/grid';
import { itemIdSchema, PLAN_LIMITS } from './plan';

/** A quarter of an hour at the fastest tilt beat. */
export const MOST_WALK_MOVES = 12_000;

export const msSchema = z.int().min(0);

/** What a pupil gives by choosing or typing. A null option is an answer taken back. */
export const givenSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('choice'), option: z.int().min(0).max(9).nullable() }),
  z.object({ kind: z.literal('text'), text: z.string().max(PLAN_LIMITS.answer) }),
]);

const walkAnswerSchema = z.object({
  kind: z.literal('walk'),
  /** Milliseconds on the room's own clock, and direction. */
  moves: z.array(z.tuple([msSchema, z.enum(DIRECTIONS)])).max(MOST_WALK_MOVES),
  controls: z.array(z.enum(CONTROLS)),
  timedOut: z.boolean(),
});

const INCIDENTS = [
  'focusLost',
  'focusBack',
  'fullScreenLeft',
  'reloaded',
  'restarted',
  'stationUsed',
  'recordsMissing',
  'suspended',
  'boardLost',
  'boardBack',
  'saveFailed',
  'saveRestored',
  'folderChanged',
  'keyboardAllowed',
  'minutesAdded',
  'released',
  'wrongCode',
] as const;

export const incidentSchema = z.object({
  kind: z.enum(INCIDENTS),
  /** On the exam's clock. */
  at: msSchema,
  /** Minutes added, seconds away or asleep, or records missing. */
  amount: z.int().min(0).optional(),
});

/** `unfinished` is read from a journal whose pupil never handed in. */
const ENDINGS = ['handedIn', 'timeUp', 'unfinished'] as const;

export const resultSchema = z.object({
  format: z.literal('camara-result'),
  version: z.literal(1),
  exam: z.string().max(20),
  seat: z.int().min(1),
  attempt: z.string().max(20),
  ending: z.enum(ENDINGS),
  elapsedMs: msSchema,
  /** By item id. */
  answers: z.record(itemIdSchema, z.union([givenSchema, walkAnswerSchema])),
  incidents: z.array(incidentSchema),
});

export type Result = z.infer<typeof resultSchema>;
export type Given = z.infer<typeof givenSchema>;
export type WalkAnswer = z.infer<typeof walkAnswerSchema>;
export type Answer = Given | WalkAnswer;
export type Incident = z.infer<typeof incidentSchema>;

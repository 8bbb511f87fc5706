import type { Item } from '../exam/question';
import type { Answer, Result } from '../exam/result';
import { scoreAnswer, type Scored } from '../exam/score';
import type { PaperAnswers } from './file';
import { ON_PAPER } from './limits';

/** What a pupil did at one sitting, scored afresh from the answers and moves. */
export interface Work {
  /** The receipt, or `ON_PAPER`. */
  key: string;
  source: 'result' | 'journal' | 'paper';
  /** Null on paper. */
  result: Result | null;
  answers: Partial<Record<string, Answer>>;
  items: Item[];
  scores: Scored[];
}

export type StationWork = Work & { result: Result };

export const stationWork = (
  source: 'result' | 'journal',
  receipt: string,
  result: Result,
  items: Item[],
): StationWork => ({
  key: receipt,
  source,
  result,
  answers: result.answers,
  items,
  scores: items.map((item) => scoreAnswer(item, result.answers[item.id])),
});

const FOR_THE_TEACHER: Scored = { share: null, answered: true, mistake: null };

export function paperWork({ model, options }: PaperAnswers, papers: Item[][]): Work {
  const items = papers[model];
  const answers: Work['answers'] = Object.fromEntries(
    Object.entries(options).map(([id, option]) => [id, { kind: 'choice', option }]),
  );
  const scores = items.map((item) =>
    item.key.length === 0 ? FOR_THE_TEACHER : scoreAnswer(item, answers[item.id]),
  );
  return { key: ON_PAPER, source: 'paper', result: null, answers, items, scores };
}

/**
 * renamed: sound and counted, under another name. repeated: a copy of one already counted.
 * rival: one of several different results for a seat. journal: counted for want of a result.
 * unknownSeat: of a resit that this copy of the marking file is too old to know.
 */
export type FileStatus =
  | 'sound'
  | 'renamed'
  | 'repeated'
  | 'rival'
  | 'journal'
  | 'cut'
  | 'edited'
  | 'unknownSeat'
  | 'foreign'
  | 'damaged'
  | 'newer'
  | 'unreadable';

export interface FileReport {
  /** From the folder that was opened. */
  path: string;
  status: FileStatus;
  /** Whose it is, by its sealed content. */
  seat: number | null;
  /** Whose it claims to be, by its name. */
  namedSeat: number | null;
}

/** What some folders hold for one exam. */
export interface Harvest {
  files: FileReport[];
  works: StationWork[];
}

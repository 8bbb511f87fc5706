import type { Game } from '../game/game';
import { scoreOf, type Score } from '../game/run';
import type { Run } from '../game/run-schema';
import { challengeCode } from '../maze/code';
import { START, type Cell } from '../maze/grid';
import type { Terms } from '../maze/terms';
import { PUZZLE_LIMITS } from './empty-puzzles';
import type { Ghost, PuzzlesSection } from './puzzles-section';

type Duel = PuzzlesSection['duel'];

export const sameTerms = (a: Terms, b: Terms) => challengeCode(a) === challengeCode(b);

/** La Gata's help or changed code would make it another race. */
export const isFair = ({ conditions, recorded }: Run) =>
  !conditions.helped && !conditions.modified && !recorded;

const scores = new WeakMap<Run, Score>();

/** `scoreOf`, worked out once for each run. */
export function scored(run: Run): Score {
  const score = scores.get(run) ?? scoreOf(run);
  scores.set(run, score);
  return score;
}

/** Races are shown and decided in tenths of a second, so that equal figures are a draw. */
export const tenthsOf = (ms: number) => Math.floor(ms / 100);

export interface Total {
  /** Rooms whose exit was reached. */
  won: number;
  /** A run that timed out adds its whole limit. */
  tenths: number;
  steps: number;
}

export function totalOf(runs: Run[]): Total {
  const sum = (part: (score: Score) => number) =>
    runs.reduce((total, run) => total + part(scored(run)), 0);
  return {
    won: sum(({ status }) => Number(status === 'won')),
    tenths: sum(({ ms }) => tenthsOf(ms)),
    steps: sum(({ steps }) => steps),
  };
}

/** Negative if the first runs beat the second: by exits reached, then time, then steps. */
export function rank(first: Run[], second: Run[]): number {
  const [a, b] = [totalOf(first), totalOf(second)];
  return b.won - a.won || a.tenths - b.tenths || a.steps - b.steps;
}

export const bestRun = (runs: Run[], terms: Terms): Run | undefined =>
  runs
    .filter((run) => isFair(run) && sameTerms(run.terms, terms))
    .filter((run) => scored(run).status !== 'playing')
    .sort((a, b) => rank([a], [b]))
    .at(0);

export const roomsOf = ({ mine, theirs }: Duel): Terms[] =>
  [mine, theirs].filter((terms) => terms !== null);

/** The classmate's run for that room: the one from the file opened last. */
export const rivalIn = ({ ghosts }: Duel, terms: Terms): Ghost | undefined =>
  ghosts.findLast(({ run }) => sameTerms(run.terms, terms));

/**
 * Takes in a classmate's runs, which list that pupil's own room first. Their room becomes the
 * second room of the duel, unless the file was made for the duel that is already set up.
 */
export function withGhosts(duel: Duel, ghosts: Ghost[]): Duel {
  const rooms = ghosts.map(({ run }) => run.terms);
  const isAmong = (others: Terms[]) => (terms: Terms) =>
    others.some((other) => sameTerms(other, terms));
  const unknown = rooms.filter((terms) => !isAmong(roomsOf(duel))(terms));
  const keepsTheirs = duel.theirs !== null && isAmong(rooms)(duel.theirs);
  const theirs = keepsTheirs ? duel.theirs : (unknown.shift() ?? duel.theirs);
  const kept = duel.ghosts.filter(({ run }) => !isAmong(rooms)(run.terms));
  return {
    // A file with two rooms is a whole duel, and both must be raced.
    mine: unknown.shift() ?? duel.mine,
    theirs,
    ghosts: [...kept, ...ghosts].slice(-PUZZLE_LIMITS.ghosts),
  };
}

/** Where a replayed run stood that long after its first step, and when it next moves. */
export function ghostAt({ moves }: Game, ms: number): { cell: Cell; nextAt: number | null } {
  const next = moves.findIndex(({ at }) => at > ms);
  const last = next === -1 ? moves.at(-1) : moves[next - 1];
  return { cell: last?.to ?? START, nextAt: next === -1 ? null : moves[next].at };
}

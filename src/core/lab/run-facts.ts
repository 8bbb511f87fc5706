import { scoreOf } from '../game/run';
import type { Conditions, Run } from '../game/run-schema';
import type { Terms } from '../maze/terms';
import type { Measure } from './lab';

/** A run's figures, without its moves. */
export interface RunFacts extends Record<Exclude<Measure, 'efficiency'>, number> {
  terms: Terms;
  conditions: Conditions;
  /** Null unless it was won. */
  efficiency: number | null;
}

const scores = new WeakMap<Run, ReturnType<typeof scoreOf>>();

/** `order` counts from 1 within a notebook. */
export function factsOf(run: Run, order: number): RunFacts {
  const score = scores.get(run) ?? scoreOf(run);
  scores.set(run, score);
  const { terms, conditions } = run;
  const { shortest, steps, bumps, efficiency, ms } = score;
  return {
    terms,
    conditions,
    order,
    size: terms.size,
    cells: terms.size ** 2,
    shortest,
    steps,
    bumps,
    seconds: ms / 1000,
    efficiency,
  };
}

export const isWon = ({ efficiency }: RunFacts) => efficiency !== null;

/** Won without La Gata and with the original programs, so that it measures the player. */
export const isFair = (facts: RunFacts) =>
  isWon(facts) && !facts.conditions.helped && !facts.conditions.modified;

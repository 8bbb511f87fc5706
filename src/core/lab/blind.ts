import { layoutOf } from '../maze/layout';
import { shuffled, type Random } from '../maze/random';
import { drawSeed, plainTerms, type Terms } from '../maze/terms';

/** An even number, with 14 off the middle, so that choosing at random does not confirm it. */
export const BLIND_THRESHOLDS = [3, 6, 10, 14, 20, 28];

const TRIAL_SIZE = 5;
const TRIAL_STEPS = 12;

export interface PlannedTrial {
  threshold: number;
  terms: Terms;
}

/** Every threshold once, in a secret order, each in a different room with a path of one length. */
export function planTrials(random: Random): PlannedTrial[] {
  const rooms = new Map<string, Terms>();
  for (let seed = drawSeed(random); rooms.size < BLIND_THRESHOLDS.length; seed++) {
    const terms = plainTerms({ size: TRIAL_SIZE, seed });
    const { cells, shortest } = layoutOf(terms);
    if (shortest === TRIAL_STEPS) rooms.set(cells.join(), terms);
  }
  const thresholds = shuffled(BLIND_THRESHOLDS, random);
  return [...rooms.values()].map((terms, index) => ({ threshold: thresholds[index], terms }));
}

import type { PuzzlesSection } from './puzzles-section';

export const EXERCISE_SIZE = 5;

export const PUZZLE_LIMITS = {
  comparisons: 20,
  plans: 50,
  ghosts: 60,
  text: 2000,
  name: 30,
  typedNumber: 3,
} as const;

export const EMPTY_PUZZLES: PuzzlesSection = {
  comparisons: [],
  plans: [],
  trap: null,
  bits: { seed: 1234, drawing: null, numbers: null },
  fog: { hintsSeen: 0, rule: '' },
  duel: { mine: null, theirs: null, ghosts: [] },
};

import type { Feature } from '../app/features';
import { BoardIndicator } from './BoardIndicator';
import { followBoards } from './boards';

export default {
  duringExam: true,
  slots: { status: BoardIndicator },
  start: followBoards,
} satisfies Feature;

import type { Result } from './result';

export const EXAM_EXTENSION = '.examen';
export const RESULT_EXTENSION = '.age';
export const JOURNAL_EXTENSION = '.diario';
/** Beside the exam file: where stations leave results and journals. */
export const RESULTS_FOLDER = 'entregas';

const seatPart = (seat: number) => String(seat).padStart(2, '0');

export const examFileName = (exam: string) => `examen-${exam}${EXAM_EXTENSION}`;

export const journalFileName = (exam: string, seat: number) =>
  `diario-${exam}-${seatPart(seat)}${JOURNAL_EXTENSION}`;

export const resultFileName = (result: Pick<Result, 'exam' | 'seat' | 'attempt'>) =>
  `entrega-${result.exam}-${seatPart(result.seat)}-${result.attempt}${RESULT_EXTENSION}`;

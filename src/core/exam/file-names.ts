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

/** With the start of the receipt, so that one result can never be written over another. */
export const resultFileName = ({ exam, seat, attempt }: Result, receipt: string) =>
  `entrega-${exam}-${seatPart(seat)}-${attempt}-${receipt.slice(0, 4)}${RESULT_EXTENSION}`;

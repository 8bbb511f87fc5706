import { translator, type Language } from '../text/catalogue';
import type { Markbook } from './markbook';
import type { MarkedPupil } from './marks';
import { fileStatusSentences, markMessages } from './messages';
import type { FileReport } from './work';

/** What a reader of the mark should know about it. */
export function remarksOn(
  { status, pending, pupil, work, works }: MarkedPupil,
  language: Language,
) {
  const t = translator(markMessages, language);
  const resit = work?.result && work.result.seat !== pupil.seats[0];
  return [
    status !== 'marked' && t(status, { count: pending }),
    work && work.source !== 'result' && t(work.source),
    resit && t('resit'),
    work && works.length > 1 && t('several', { count: works.length }),
    pupil.overall && t('overridden'),
  ]
    .filter(Boolean)
    .join('. ');
}

/** With the list number, which tells namesakes apart. */
function nameAt({ pupils }: Markbook, seat: number | null): string | null {
  const index = pupils.findIndex(({ seats }) => seat !== null && seats.includes(seat));
  return index < 0 ? null : `${pupils[index].name} (${index + 1})`;
}

export function explainFile(file: FileReport, book: Markbook, language: Language): string {
  const t = translator(fileStatusSentences, language);
  const sentence = t(file.status, { name: nameAt(book, file.seat) ?? '' });
  const named = file.namedSeat === file.seat ? null : nameAt(book, file.namedSeat);
  return named ? `${t('named', { name: named })} ${sentence}` : sentence;
}

/** A title as part of a file name that any system accepts. */
export const slugOf = (title: string) =>
  title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 50)
    .replace(/^-|-$/g, '') || 'examen';

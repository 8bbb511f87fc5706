// A note that an attempt is open on this station, so that a restart leads back to the exam and not
// to the tools. A copy of the exam file lies beside it, in case the pendrive has gone.
import { readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { examIdSchema } from '../../core/exam/exam';
import { parseJson, type ExamFile } from '../../core/exam/exam-file';
import { examFileName } from '../../core/exam/file-names';
import { writeDurably } from '../storage/write';

const NAME = 'en-curso.json';

const bookmarkSchema = z.object({
  version: z.literal(1),
  exam: examIdSchema,
  folder: z.string(),
  seat: z.int(),
  /** Someone chose to leave the exam's screen without resuming. */
  left: z.boolean(),
});
export type Bookmark = z.infer<typeof bookmarkSchema>;

export const examsFolder = (dataDir: string) => join(dataDir, 'examenes');

/** Synchronous, since the station must know before it answers its first call. */
export function readBookmark(dataDir: string): Bookmark | null {
  try {
    return bookmarkSchema.parse(parseJson(readFileSync(join(examsFolder(dataDir), NAME), 'utf8')));
  } catch {
    return null;
  }
}

/** A failure is let pass: the journal on the same disk fails too, and that is reported. */
export async function writeBookmark(dataDir: string, bookmark: Bookmark, file?: ExamFile) {
  const folder = examsFolder(dataDir);
  await mkdir(folder, { recursive: true }).catch(() => null);
  if (file) await writeDurably(join(folder, examFileName(file.id)), JSON.stringify(file));
  await writeDurably(join(folder, NAME), JSON.stringify(bookmark));
}

export async function removeBookmark(dataDir: string, exam: string): Promise<void> {
  for (const name of [NAME, examFileName(exam)])
    await rm(join(examsFolder(dataDir), name), { force: true }).catch(() => null);
}

// Files as format 1 wrote them. They must open for ever, so never make them again.
import { cp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { examSchema } from '../../../src/core/exam/exam';
import { itemsOf } from '../../../src/core/exam/items';
import { scoreAnswer } from '../../../src/core/exam/score';
import { openJournal, openResult } from '../../../src/main/exam/result-file';
import { codesOf } from '../../support/exams';
import { scratchFolder, startSitting } from './sitting';

const SAMPLES = fileURLToPath(new URL('../../samples/exam-v1', import.meta.url));
const exam = examSchema.parse(JSON.parse(await readFile(join(SAMPLES, 'secrets.json'), 'utf8')));
const names = (await readdir(join(SAMPLES, 'entregas'))).sort();
const sample = (name) => readFile(join(SAMPLES, 'entregas', name));

it('marks a result of format 1, and reads the same from its journal', async () => {
  const { result, receipt, name } = await openResult(await sample(names[2]), exam);
  expect([name, receipt]).toEqual([names[2], '6TRT-E98P-5A2T-Y2TY']);
  const shares = itemsOf(exam.plan, exam.seats[0]).map(
    (item) => scoreAnswer(item, result.answers[item.id]).share,
  );
  expect(shares).toEqual([1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, null]);
  expect(await openJournal(await sample(names[0]), exam)).toMatchObject({ result, receipt });
});

it('resumes an attempt from an exam file and a journal of format 1', async () => {
  const scratch = await scratchFolder();
  await cp(SAMPLES, join(scratch, 'exam'), { recursive: true });
  const station = startSitting(join(scratch, 'data'));
  await station.loadExam(join(scratch, 'exam'), exam.id);
  const { phrase, slip } = codesOf(exam, 2);
  await station.unlockExam(phrase, slip);
  // 22 minutes by 1.25, less the minute used and the 5 seconds paid ahead.
  expect(await station.view()).toMatchObject({
    resumed: true,
    answered: 1,
    remainingMs: 1_585_000,
  });
});

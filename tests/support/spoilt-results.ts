import { copyFile, mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sealResult } from '../../src/main/exam/result-file';
import { classOf, handIn, resultFor } from './marking';

/**
 * Fills a folder for seats 1 to 8, with every fault that a result can have. Gives each file's path
 * and the status that it should be reported with.
 */
export async function leaveSpoiltResults(folder, exam) {
  const leave = (seat, ...rest) => handIn(folder, exam, resultFor(exam, seat, ...rest));
  const nameFor = (seat) => `entrega-${exam.id}-0${seat}-ACEFH-2345.age`;

  const sound = await leave(1);
  await mkdir(join(folder, 'pc2'));
  await copyFile(sound.path, join(folder, 'pc2', sound.name));
  await copyFile(sound.path, join(folder, nameFor(8)));

  await rename((await leave(2, ['mask'])).path, join(folder, 'mi examen.txt'));

  const cut = await leave(3);
  await writeFile(cut.path, cut.text.slice(0, -200));

  const edited = await leave(4);
  const at = edited.text.indexOf('\n', edited.text.length / 2) + 5;
  const other = edited.text[at] === 'A' ? 'B' : 'A';
  await writeFile(edited.path, edited.text.slice(0, at) + other + edited.text.slice(at + 1));

  // Sealed for the teacher, but by somebody who has only another pupil's key.
  const forged = await sealResult(resultFor(exam, 5), exam.seats[0].key, exam.recipient);
  await writeFile(join(folder, forged.name), forged.text);

  const rivals = [await leave(6, ['stack', 'open']), await leave(6, [], 'JKMNP')];

  const elsewhere = (await classOf(['Gil, Eva'])).exam;
  const foreign = await handIn(folder, elsewhere, resultFor(elsewhere, 1));

  await writeFile(join(folder, nameFor(7)), 'Esto no es una entrega.');
  await writeFile(join(folder, 'apuntes.txt'), 'Nothing to do with the exam.');

  const statuses = {
    [sound.name]: 'sound',
    [join('pc2', sound.name)]: 'repeated',
    [nameFor(8)]: 'repeated',
    'mi examen.txt': 'renamed',
    [cut.name]: 'cut',
    [edited.name]: 'edited',
    [forged.name]: 'edited',
    [rivals[0].name]: 'rival',
    [rivals[1].name]: 'rival',
    [foreign.name]: 'foreign',
    [nameFor(7)]: 'damaged',
  };
  return { statuses, rivals, sound };
}

import { createReadStream } from 'node:fs';
import { cliText } from './language';
import { teacherCliMessages } from './teacher-messages';

/** A file, or standard input for "-". It stops just past the limit, so a huge one costs nothing. */
export async function readInput(path: string, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new Error(cliText(teacherCliMessages)('unreadable', { path, code }), { cause: error });
  }
  return Buffer.concat(chunks);
}

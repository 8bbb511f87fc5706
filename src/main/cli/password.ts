import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { readInput } from './read-input';

function ask(prompt: string): Promise<string> {
  process.stderr.write(prompt);
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: unseen, terminal: true });
  return new Promise((resolve) => {
    lines.once('line', (line) => {
      resolve(line);
      lines.close();
    });
    lines.once('SIGINT', () => {
      lines.close();
      process.exit(130);
    });
    lines.once('close', () => {
      process.stderr.write('\n');
      resolve('');
    });
  });
}

/** Never from an argument, which other users of the machine and the shell's history can read. */
export async function readPassword(file: string | undefined, prompt: string): Promise<string> {
  if (file === undefined && process.env.CAMARA_PASSWORD) return process.env.CAMARA_PASSWORD;
  if (file === undefined && process.stdin.isTTY) return ask(prompt);
  const text = new TextDecoder().decode(await readInput(file ?? '-', 4096));
  return text.split(/\r?\n/)[0];
}

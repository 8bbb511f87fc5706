import type { Contribution } from '../../core/lab/contribution';
import { fail, type Outcome } from '../../core/text/catalogue';
import type { fileProblems } from './messages';

export type FileProblemId = keyof typeof fileProblems;
export type FileOutcome = Outcome<Contribution, FileProblemId>;

const PATIENCE_SECONDS = 30;

/** Reads one notebook at a time off the main thread. A file that hangs it costs only that file. */
export class Reader {
  #worker: Worker | null = null;
  #settle: (outcome: FileOutcome) => void = () => {};

  #start(): Worker {
    const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<FileOutcome>) => this.#settle(data);
    worker.onerror = () => this.close();
    return worker;
  }

  async read(file: File): Promise<FileOutcome> {
    const timer = setTimeout(() => {
      this.#settle(fail('tooSlow', { seconds: PATIENCE_SECONDS }));
      this.close();
    }, PATIENCE_SECONDS * 1000);
    const outcome = await new Promise<FileOutcome>((resolve) => {
      this.#settle = resolve;
      (this.#worker ??= this.#start()).postMessage(file);
    });
    clearTimeout(timer);
    return outcome;
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#settle(fail('unreadable'));
  }
}

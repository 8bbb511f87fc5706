import type { ExamFile } from '../../core/exam/exam-file';
import type { CopyState, ReadyView } from '../../core/exam/sitting-view';
import { examsFolder } from './bookmark';
import { Shelf } from './shelf';

/** An exam file that this station holds, and the two places for what its pupils do. */
export class OpenExam {
  shelves: [station: Shelf, folder: Shelf];
  #copies: CopyState[] = [];
  #collected = 0;

  constructor(
    readonly file: ExamFile,
    dataDir: string,
    folder: string,
  ) {
    this.shelves = [
      new Shelf('station', examsFolder(dataDir), file.id),
      new Shelf('folder', folder, file.id),
    ];
  }

  /** For a folder where the exam has just been found, whatever its file is called there. */
  async settleIn(): Promise<void> {
    await this.shelves[1].furnish(null);
    await this.check();
  }

  get folder(): string {
    return this.shelves[1].root;
  }

  /** The exam file goes too, so that an attempt can be resumed from the new folder. */
  async moveTo(folder: string): Promise<void> {
    const shelf = new Shelf('folder', folder, this.file.id);
    await shelf.furnish(JSON.stringify(this.file));
    this.shelves = [this.shelves[0], shelf];
  }

  /** Writes on both shelves, and brings the folder whatever results it has missed. */
  async check(): Promise<void> {
    const [station, folder] = this.shelves;
    this.#copies = await Promise.all(
      this.shelves.map(async (shelf) => shelf.state(await shelf.check())),
    );
    this.#collected = this.#copies[1].problem ? 0 : await folder.collect(station);
  }

  view(news: Pick<ReadyView, 'interrupted' | 'movedAway'>): ReadyView {
    const { title, needsBoard } = this.file;
    const [copies, collected] = [this.#copies, this.#collected];
    return { stage: 'ready', title, needsBoard, collected, copies, ...news };
  }
}

import type { Cell } from '../../core/maze/grid';
import { isVisible } from '../../core/maze/layout';
import { isMotionReduced } from '../app/appearance';
import { settings } from '../app/settings';
import { MARGIN_PX, Painter } from './painter';
import type { Scene } from './scene';

/** Below these, a cell or its number cannot be made out, and the view follows the lynx. */
const SMALLEST_CELL_PX = 11;
const FOLLOWING_CELL_PX = 22;
const SMALLEST_NUMBERED_CELL_PX = 20;

/** Keeps the elements of a MazeView in step with a scene, outside React. */
export class Stage {
  cellPx = 0;
  readonly #view: HTMLElement;
  #viewPx = 0;
  #size = 0;
  #painter: Painter | null = null;
  #scene: Scene;
  #frame = 0;

  constructor(view: HTMLElement, scene: Scene) {
    this.#view = view;
    this.#scene = scene;
  }

  #part(name: string) {
    return this.#view.querySelector(`.maze-${name}`) as HTMLElement;
  }

  resize(viewPx: number): void {
    if (viewPx === this.#viewPx) return;
    this.#viewPx = viewPx;
    this.refit();
  }

  /** The theme or another setting has changed. */
  refit(): void {
    this.#painter = null;
    this.show(this.#scene);
  }

  show(scene: Scene): void {
    const isNewRoom = scene.game.layout !== this.#scene.game.layout;
    this.#scene = scene;
    if (this.#viewPx === 0) return;
    const { game, ghost } = scene;
    const { cells, exit, key } = game.layout;
    const cellPx = this.#fittingCellPx();
    const refits = !this.#painter || cellPx !== this.cellPx || cells.length !== this.#size;
    const world = this.#part('world');
    const sidePx = cells.length * cellPx + 2 * MARGIN_PX;
    if (refits) {
      [this.cellPx, this.#size] = [cellPx, cells.length];
      world.style.cssText = `--cell:${cellPx}px;--margin:${MARGIN_PX}px;width:${sidePx}px;height:${sidePx}px`;
      this.#painter = new Painter([...world.querySelectorAll('canvas')], cells.length, cellPx);
    }

    // Nothing glides across the maze into a new room.
    world.toggleAttribute('data-gliding', !refits && !isNewRoom);
    const offset = (index: number) => {
      const spare = this.#viewPx - sidePx;
      const centred = this.#viewPx / 2 - MARGIN_PX - (index + 0.5) * cellPx;
      return Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, centred)));
    };
    world.style.translate = `${offset(game.lynx.x)}px ${offset(game.lynx.y)}px`;
    this.#place('lynx', game.lynx);
    this.#place('ghost', ghost);
    this.#place('exit', exit);
    this.#place(
      'key',
      key && !game.hasKey && isVisible(key, game.lynx, game.rules.fog) ? key : null,
    );
    this.#part('exit').toggleAttribute(
      'data-locked',
      key !== null && game.rules.keyLocksExit && !game.hasKey,
    );
    this.#paint();
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
  }

  #fittingCellPx(): number {
    const { game, numbers } = this.#scene;
    const fitting = Math.max(
      1,
      Math.floor((this.#viewPx - 2 * MARGIN_PX) / game.layout.cells.length),
    );
    const smallest = numbers ? SMALLEST_NUMBERED_CELL_PX : SMALLEST_CELL_PX;
    return fitting < smallest && settings.get().followLynx ? FOLLOWING_CELL_PX : fitting;
  }

  #place(name: string, cell: Cell | null): void {
    const sprite = this.#part(name);
    sprite.hidden = cell === null;
    if (cell) sprite.style.translate = `${cell.x * this.cellPx}px ${cell.y * this.cellPx}px`;
  }

  #paint = (): void => {
    cancelAnimationFrame(this.#frame);
    const now = isMotionReduced() ? Infinity : performance.now();
    if (this.#painter?.paint(this.#scene, now)) this.#frame = requestAnimationFrame(this.#paint);
  };
}

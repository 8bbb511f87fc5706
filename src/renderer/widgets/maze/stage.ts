import type { Cell } from '../../../core/maze/grid';
import { isVisible } from '../../../core/maze/layout';
import { isMotionReduced } from '../../platform/appearance';
import { settings } from '../../platform/settings';
import { MARGIN_PX, Painter } from './painter';
import type { Scene } from '../../model/game/scene';

/** Smaller cells or numbers are illegible, so the view then zooms in and follows the lynx. */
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
  #isViewHeld = false;
  /** Where the whole maze's top left corner is, relative to the visible area. */
  #corner = { x: 0, y: 0 };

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

    // In a new room the lynx jumps to the start, instead of gliding across the maze.
    world.toggleAttribute('data-gliding', !refits && !isNewRoom);
    world.toggleAttribute('data-scrolls', sidePx > this.#viewPx);
    const offset = (axis: 'x' | 'y') => {
      const lynxPx = MARGIN_PX + (game.lynx[axis] + 0.5) * cellPx;
      const shownAt = this.#corner[axis] + lynxPx;
      const isInView = shownAt > cellPx && shownAt < this.#viewPx - cellPx;
      if (this.#isViewHeld && isInView && !refits && !isNewRoom) return this.#corner[axis];
      const spare = this.#viewPx - sidePx;
      const centred = this.#viewPx / 2 - lynxPx;
      return Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, centred)));
    };
    this.#corner = { x: offset('x'), y: offset('y') };
    world.style.translate = `${this.#corner.x}px ${this.#corner.y}px`;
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

  /** While a finger traces a corridor, the corridor must not slide away from under it. */
  holdView(held: boolean): void {
    this.#isViewHeld = held;
    this.show(this.#scene);
  }

  /** How far a point of the window is from the lynx's centre, in cells, if it is on the lynx. */
  gripAt(clientX: number, clientY: number): Cell | undefined {
    const { left, top } = this.#view.getBoundingClientRect();
    const along = (axis: 'x' | 'y', px: number) =>
      (px - this.#corner[axis] - MARGIN_PX) / this.cellPx - this.#scene.game.lynx[axis] - 0.5;
    const grip = { x: along('x', clientX - left), y: along('y', clientY - top) };
    return Math.max(Math.abs(grip.x), Math.abs(grip.y)) <= 0.5 ? grip : undefined;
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
    sprite.toggleAttribute('hidden', cell === null);
    if (cell) sprite.style.translate = `${cell.x * this.cellPx}px ${cell.y * this.cellPx}px`;
  }

  #paint = (): void => {
    cancelAnimationFrame(this.#frame);
    const now = isMotionReduced() ? Infinity : performance.now();
    if (this.#painter?.paint(this.#scene, now)) this.#frame = requestAnimationFrame(this.#paint);
  };
}

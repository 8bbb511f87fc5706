import { sameCell, START, type Cell } from '../../../core/maze/grid';
import {
  cellsInSight,
  paintBoxes,
  paintCells,
  paintLine,
  paintNumbers,
  paintPrints,
  paintWalls,
  readPalette,
} from './paint';
import { helpProgress, type Scene } from '../../model/game/scene';

/** Room around the maze, in CSS pixels, for the outer wall's glow. */
export const MARGIN_PX = 8;
/** Canvases larger than this are slow, and phones refuse them. */
const LARGEST_SIDE_PX = 3000;

/** In cells, from the maze's corner. */
type Patch = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** All that can be seen from those cells, and one cell more for the glow of its walls. */
function patchAround(cells: Cell[], sight: number): Patch {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - sight - 1,
    top: Math.min(...ys) - sight - 1,
    right: Math.max(...xs) + sight + 2,
    bottom: Math.max(...ys) + sight + 2,
  };
}

/** Inside it or beside it: a step's prints reach into the cell that it left. */
const touches = ({ left, top, right, bottom }: Patch, { x, y }: Cell) =>
  x >= left - 1 && x <= right && y >= top - 1 && y <= bottom;

/**
 * Draws a scene on two canvases and redraws only what changed: `ground` holds floor, fog and La
 * Gata's ink, and `marks` the walls, numbers, trail and path.
 */
export class Painter {
  readonly #ground: CanvasRenderingContext2D;
  readonly #marks: CanvasRenderingContext2D;
  readonly #palette;
  readonly #cellPx: number;
  #shown: Scene | null = null;
  #progress = { flooded: 0, traced: 0 };

  constructor([ground, marks]: HTMLCanvasElement[], size: number, cellPx: number) {
    this.#palette = readPalette(ground);
    this.#cellPx = cellPx;
    const side = size * cellPx + 2 * MARGIN_PX;
    // Cells of whole device pixels leave no seams between them.
    const cell = Math.floor(cellPx * Math.min(devicePixelRatio, LARGEST_SIDE_PX / side)) || 1;
    const margin = Math.round((MARGIN_PX * cell) / cellPx);
    [this.#ground, this.#marks] = [ground, marks].map((canvas) => {
      canvas.width = canvas.height = size * cell + 2 * margin;
      const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
      pen.setTransform(cell, 0, 0, cell, margin, margin);
      return Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
    });
  }

  /** True while La Gata's animation needs more frames. */
  paint(scene: Scene, now: number): boolean {
    const before = this.#shown;
    const { game, help } = scene;
    const known = before?.game.moves.length ?? 0;
    const continues =
      before?.game.layout === game.layout &&
      before.help === help &&
      before.numbers === scene.numbers &&
      before.game.rules.fog === game.rules.fog &&
      before.game.moves.at(-1) === game.moves[known - 1];
    const { lynx, rules } = game;

    if (!continues) this.#paintRoom(scene);
    else if (rules.fog === null || sameCell(lynx, before.game.lynx)) this.#paintTrail(scene, known);
    else if (help) this.#paintRoom(scene);
    else {
      const passed = game.moves.slice(known).map(({ to }) => to);
      this.#paintPatch(scene, patchAround([before.game.lynx, ...passed, lynx], rules.fog));
    }
    this.#shown = scene;
    return this.#paintHelp(scene, now);
  }

  /** Fog changes only around the lynx, and a whole room is slow to paint at every step. */
  #paintPatch(scene: Scene, patch: Patch): void {
    const pens = [this.#ground, this.#marks];
    for (const pen of pens) {
      pen.save();
      pen.beginPath();
      pen.rect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top);
      pen.clip();
    }
    this.#paintRoom(scene, (cell) => touches(patch, cell));
    for (const pen of pens) pen.restore();
  }

  #paintRoom(scene: Scene, matters?: (cell: Cell) => boolean): void {
    const { game, numbers } = scene;
    const { cells } = game.layout;
    const size = cells.length;
    const { fog } = game.rules;
    const inSight = cellsInSight(size, game.lynx, fog);
    this.#ground.fillStyle = fog === null ? this.#palette.floor : this.#palette.fog;
    this.#ground.fillRect(0, 0, size, size);
    if (fog !== null) paintCells(this.#ground, inSight, this.#palette.floor);
    this.#marks.clearRect(-size, -size, 3 * size, 3 * size);
    paintWalls(this.#marks, cells, inSight, this.#palette, this.#cellPx);
    if (numbers) paintNumbers(this.#marks, cells, inSight, this.#palette, this.#cellPx);
    this.#paintTrail(scene, 0, matters);
    this.#progress = { flooded: 0, traced: 0 };
  }

  #paintTrail({ game, numbers }: Scene, from: number, matters?: (cell: Cell) => boolean): void {
    if (numbers) return;
    const { moves, layout } = game;
    for (let index = from; index < moves.length; index++) {
      const { result, to } = moves[index];
      if (result === 'bump' || matters?.(to) === false) continue;
      const before = index > 0 ? moves[index - 1].to : (layout.start ?? START);
      // A lynx that was carried there leaves no prints on the way.
      const walked = Math.abs(to.x - before.x) + Math.abs(to.y - before.y) === 1;
      paintPrints(this.#marks, walked ? before : to, to, this.#palette.trail, this.#cellPx);
    }
  }

  #paintHelp({ help }: Scene, now: number): boolean {
    if (!help) return false;
    const done = this.#progress;
    const { flooded, traced, finished } = helpProgress(help, now);
    const fresh = help.examined.slice(done.flooded, flooded);
    const inked = Math.max(0, (help.examinedForKey ?? Infinity) - done.flooded);
    paintCells(this.#ground, fresh.slice(0, inked), this.#palette.ink);
    paintBoxes(this.#ground, fresh.slice(inked), this.#palette.pink);
    if (traced > done.traced) {
      // The path is drawn backwards from the exit, continuing from the last cell drawn.
      const end = help.path.length;
      paintLine(
        this.#ground,
        help.path.slice(end - traced, end - done.traced + 1),
        this.#palette.pink,
        0.24,
      );
    }
    this.#progress = { flooded, traced };
    return !finished;
  }
}

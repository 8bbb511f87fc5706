import { allCells, innerSides, neighbour, openSides } from '../maze/grid';
import { SIDES, START, type Cell, type Direction } from '../maze/grid';
import { isVisible, type Layout } from '../maze/layout';

/** What could be told, at a fork, about the ways that had not been trodden yet. */
export interface Reasoning {
  options: Direction[];
  /** Those left by the walls seen so far. */
  bySight: Direction[];
  /** Those of them that the trail has not cut off either. */
  byTrail: Direction[];
}

type Passable = (from: number, to: number, wall: number) => boolean;

/**
 * All that a player can know: the trail, and every wall that has ever been in sight. Its
 * deductions rest on there being no loops. Cells are numbered in reading order, because a long
 * run floods the maze thousands of times.
 */
export class Explorer {
  readonly #layout: Layout;
  readonly #fog: number | null;
  readonly #cells: Cell[];
  readonly #walls: number[];
  readonly #links: { to: number; wall: number }[][];
  readonly #seen: Uint8Array;
  readonly #trodden: Uint8Array;
  #at = START;

  constructor(layout: Layout, fog: number | null) {
    const size = layout.cells.length;
    this.#layout = layout;
    this.#fog = fog;
    this.#cells = allCells(size);
    this.#walls = layout.cells.flat();
    this.#links = this.#cells.map((cell) =>
      innerSides(size, cell).map((side) => ({
        to: this.#index(neighbour(cell, side)),
        wall: SIDES[side].wall,
      })),
    );
    this.#seen = new Uint8Array(size * size).fill(fog === null ? 1 : 0);
    this.#trodden = new Uint8Array(size * size);
    this.stepTo(START);
  }

  #index({ x, y }: Cell): number {
    return y * this.#layout.cells.length + x;
  }

  stepTo(cell: Cell): void {
    this.#at = cell;
    if (this.#trodden[this.#index(cell)]) return;
    this.#trodden[this.#index(cell)] = 1;
    if (this.#fog === null) return;
    const side = this.#layout.cells.length;
    const end = Math.min(side, cell.y + this.#fog + 1) * side;
    for (let index = Math.max(0, cell.y - this.#fog) * side; index < end; index++) {
      if (isVisible(this.#cells[index], cell, this.#fog)) this.#seen[index] = 1;
    }
  }

  /** The open sides that lead to new ground. */
  options(): Direction[] {
    return openSides(this.#layout.cells, this.#at).filter(
      (side) => !this.#trodden[this.#index(neighbour(this.#at, side))],
    );
  }

  /** The key until it is fetched, and then the exit. */
  goal(): Cell {
    const { key, exit } = this.#layout;
    return key && !this.#trodden[this.#index(key)] ? key : exit;
  }

  seen(): Cell[] {
    return this.#cells.filter((_, index) => this.#seen[index]);
  }

  /** The cells that the trail alone, whatever the walls, separates from the goal. */
  cutOff(): Cell[] {
    const joined = new Set(this.#flood(this.#places(), () => true));
    return this.#cells.filter((_, index) => !this.#trodden[index] && !joined.has(index));
  }

  reason(): Reasoning {
    const options = this.options();
    const isKnown = (from: number, to: number) => this.#seen[from] + this.#seen[to] > 0;
    const isOpen: Passable = (from, _, wall) => !(this.#walls[from] & wall);
    // How far each way is known to go.
    const branches = options.map((side) =>
      this.#flood(
        [this.#index(neighbour(this.#at, side))],
        (from, to, wall) => isKnown(from, to) && isOpen(from, to, wall),
      ),
    );
    const places = new Set(this.#places());
    const [only] = places.size === 1 ? places : [];
    const sure = options.filter((_, way) => only !== undefined && branches[way].includes(only));
    if (sure.length > 0) return { options, bySight: sure, byTrail: sure };

    const goesOn = (index: number) =>
      !this.#seen[index] &&
      (places.has(index) || this.#links[index].some(({ to }) => !this.#seen[to]));
    const bySight = options.filter((_, way) => branches[way].some(goesOn));
    const byTrail = bySight.filter((side) => {
      const own = branches[options.indexOf(side)];
      // Meeting another branch would close a loop, just as meeting the trail would.
      const taken = new Set(branches.flat());
      return this.#flood(
        own,
        (from, to, wall) => !taken.has(to) && (!isKnown(from, to) || isOpen(from, to, wall)),
      ).some((index) => places.has(index));
    });
    return { options, bySight, byTrail };
  }

  /** Where the goal may be. The exit always shows through the fog, but the key does not. */
  #places(): number[] {
    const goal = this.goal();
    if (goal === this.#layout.exit || this.#seen[this.#index(goal)]) return [this.#index(goal)];
    return this.#cells.flatMap((_, index) => (this.#seen[index] ? [] : [index]));
  }

  /** Every cell that can be reached from the sources without stepping on the trail. */
  #flood(sources: number[], passable: Passable): number[] {
    const closed = this.#trodden.slice();
    const reached = [...sources];
    for (const index of sources) closed[index] = 1;
    for (const from of reached) {
      for (const { to, wall } of this.#links[from]) {
        if (closed[to] || !passable(from, to, wall)) continue;
        closed[to] = 1;
        reached.push(to);
      }
    }
    return reached;
  }
}

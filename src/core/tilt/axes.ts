import { SIDES, type Direction } from '../maze/grid';

export interface Axes {
  swapAxes: boolean;
  invertSideways: boolean;
  invertForwards: boolean;
}

const SWAPPED = { up: 'left', left: 'up', down: 'right', right: 'down' } as const;

/** For hands that reach some tilts more easily than others. Inverting refers to the screen. */
export function remap(tilted: Direction, axes: Axes): Direction {
  const direction = axes.swapAxes ? SWAPPED[tilted] : tilted;
  const inverted = SIDES[direction].dx === 0 ? axes.invertForwards : axes.invertSideways;
  return inverted ? SIDES[direction].opposite : direction;
}

import { SIDES, type Direction } from '../../core/maze/grid';

const SHORTEST_SWIPE_PX = 24;

function dominant(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Dragging moves the lynx a step for each cell's length, and a short swipe moves it one. */
export function driveByDrag(
  surface: HTMLElement,
  cellPx: () => number,
  step: (direction: Direction) => void,
): () => void {
  let anchor: { pointer: number; x: number; y: number; moved: boolean } | null = null;
  const listening = new AbortController();
  const on = (
    type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel',
    listener: (event: PointerEvent) => void,
  ) => surface.addEventListener(type, listener, { signal: listening.signal });

  on('pointerdown', ({ pointerId, clientX, clientY, button }) => {
    if (button !== 0) return;
    anchor = { pointer: pointerId, x: clientX, y: clientY, moved: false };
    surface.setPointerCapture(pointerId);
  });
  on('pointermove', ({ pointerId, clientX, clientY }) => {
    if (anchor?.pointer !== pointerId) return;
    const stride = Math.max(cellPx(), SHORTEST_SWIPE_PX);
    // Over half a cell, so that the lynx follows the pointer into a cell and does not jitter back.
    while (Math.max(Math.abs(clientX - anchor.x), Math.abs(clientY - anchor.y)) > stride * 0.7) {
      const direction = dominant(clientX - anchor.x, clientY - anchor.y);
      anchor.x += SIDES[direction].dx * stride;
      anchor.y += SIDES[direction].dy * stride;
      anchor.moved = true;
      step(direction);
    }
  });
  on('pointerup', ({ pointerId, clientX, clientY }) => {
    if (anchor?.pointer !== pointerId) return;
    const [dx, dy] = [clientX - anchor.x, clientY - anchor.y];
    if (!anchor.moved && Math.hypot(dx, dy) >= SHORTEST_SWIPE_PX) step(dominant(dx, dy));
    anchor = null;
  });
  on('pointercancel', () => (anchor = null));
  return () => listening.abort();
}

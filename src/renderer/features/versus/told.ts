import { isAtLockedExit, type Game } from '../../../core/game/game';
import { sameCell } from '../../../core/maze/grid';
import { STOPPED_AFTER_MS } from '../../../core/tilt/beat';
import type { Scene } from '../../model/game/scene';
import { createLocalStore, type Watched } from '../../platform/store';

function isJustPassing(game: Game): boolean {
  const { moves, layout, lynx, status } = game;
  const [last, before] = [moves.at(-1), moves.at(-2)];
  const isNews = isAtLockedExit(game) || (layout.key !== null && sameCell(lynx, layout.key));
  const isRunning = last?.result === 'step' && before && last.at - before.at < STOPPED_AFTER_MS;
  return status === 'playing' && !!isRunning && !isNews;
}

/**
 * What a screen reader is told of a racer. It leaves out the cells that the lynx only runs through,
 * since one player's sprint would drown what the other needs to hear.
 */
export function toldOf(scene: Watched<Scene>): Watched<Scene> {
  const told = createLocalStore(scene.get());
  let { game } = scene.get();
  let timer: ReturnType<typeof setTimeout> | undefined;
  scene.subscribe((now) => {
    if (now.game === game) return;
    game = now.game;
    clearTimeout(timer);
    if (isJustPassing(game)) timer = setTimeout(() => told.set(now), STOPPED_AFTER_MS);
    else told.set(now);
  });
  return told;
}

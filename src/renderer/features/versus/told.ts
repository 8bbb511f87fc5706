import { isAtLockedExit, type Game } from '../../../core/game/game';
import { sameCell, type Cell } from '../../../core/maze/grid';
import { isVisible } from '../../../core/maze/layout';
import { STOPPED_AFTER_MS } from '../../../core/tilt/beat';
import type { Scene } from '../../model/game/scene';
import { createLocalStore, type Watched } from '../../platform/store';

/** The key is underfoot, or has just come out of the fog. */
function findsKey({ layout: { key }, lynx, hasKey, rules }: Game, from: Cell): boolean {
  if (!key) return false;
  if (hasKey) return sameCell(lynx, key);
  return isVisible(key, lynx, rules.fog) && !isVisible(key, from, rules.fog);
}

function isJustPassing(game: Game): boolean {
  const [last, before] = [game.moves.at(-1), game.moves.at(-2)];
  if (game.status !== 'playing' || last?.result !== 'step' || !before) return false;
  const isNews = isAtLockedExit(game) || findsKey(game, before.to);
  return !isNews && last.at - before.at < STOPPED_AFTER_MS;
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

import { useEffect } from 'react';
import { isAtLockedExit } from '../../../core/game/game';
import {
  neighbour,
  openSides,
  routeOf,
  sameCell,
  START,
  type Cell,
  type Direction,
} from '../../../core/maze/grid';
import { isVisible } from '../../../core/maze/layout';
import { useStore, type Watched } from '../../platform/store';
import { useText } from '../../platform/text';
import type { Scene } from '../../model/game/scene';
import { soundMoves } from '../../model/game/sounds';

const rowAndColumn = ({ x, y }: Cell) => ({ row: y + 1, column: x + 1 });

interface Props {
  scene: Watched<Scene>;
  /** Whose lynx it is, on a screen with more than one. */
  name?: string;
  /** What is put into words, if not every step of the scene. */
  told?: Watched<Scene>;
}

/** Tells a screen reader what the canvas shows: where the lynx is and which ways are open. */
export function Narrator({ scene, name, told = scene }: Props) {
  const t = useText('game');
  const sideName = useText('directions');
  const game = useStore(told, (current) => current.game);
  const help = useStore(told, (current) => current.help);
  useEffect(() => soundMoves(scene), [scene]);

  const { layout, lynx, moves } = game;
  const last = moves.at(-1);
  const describe = (side: Direction) => {
    const beyond = neighbour(lynx, side);
    const visited =
      sameCell(beyond, layout.start ?? START) || moves.some(({ to }) => sameCell(to, beyond));
    return visited ? t('visited', { side: sideName(side) }) : sideName(side);
  };
  const keyNews = (key: Cell) => {
    if (game.hasKey) return sameCell(lynx, key) && t('gotKey');
    return isVisible(key, lynx, game.rules.fog) && t('keyAt', rowAndColumn(key));
  };
  const advice = (path: Cell[]) => {
    // On the way to a key and back, the path crosses a cell twice.
    const isHere = (cell: Cell) => sameCell(cell, lynx);
    const here = game.hasKey ? path.findLastIndex(isHere) : path.findIndex(isHere);
    const side = here < 0 ? undefined : routeOf(path.slice(here, here + 2)).at(0);
    return side && t('gataSays', { side: sideName(side) });
  };
  const sentences =
    game.status === 'playing'
      ? [
          last?.result === 'bump' &&
            t('bumped', { side: sideName(last.direction), bumps: game.bumps }),
          isAtLockedExit(game) && t('locked'),
          t('position', {
            ...rowAndColumn(lynx),
            open: openSides(layout.cells, lynx).map(describe).join(', '),
          }),
          layout.key && keyNews(layout.key),
          help && advice(help.path),
        ]
      : [t(game.status)];
  return (
    <div className="sr-only">
      <p className="maze-narrator" aria-live="polite" aria-atomic="true" data-testid="narrator">
        {[name && `${name}.`, ...sentences].filter(Boolean).join(' ')}
      </p>
    </div>
  );
}

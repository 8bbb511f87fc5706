import { useEffect, useReducer } from 'react';
import { efficiencyOf, elapsedMs, type Game } from '../../../core/game/game';
import { STOPPED_AFTER_MS } from '../../../core/tilt/beat';
import { useStore, type Watched } from '../../platform/store';
import { formatClock, useText } from '../../platform/text';
import { Stats } from '../../ui/Stats';
import type { Scene } from '../../model/game/scene';

export function Clock({ game }: { game: Game }) {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  const ms = elapsedMs(game, performance.now());
  useEffect(() => {
    if (game.status !== 'playing' || game.startedAt === null) return undefined;
    // Steps show the time anyway, and a frame for the clock alone would hold up the next of them.
    const timer = setTimeout(tick, Math.max(STOPPED_AFTER_MS, Math.ceil(1000 - (ms % 1000))));
    return () => clearTimeout(timer);
  });
  const { timeLimit } = game.rules;
  return formatClock(
    timeLimit === null ? ms : Math.max(0, timeLimit - Math.floor(ms / 1000)) * 1000,
  );
}

export function Scoreboard({ scene }: { scene: Watched<Scene> }) {
  const t = useText('game');
  const game = useStore(scene, (current) => current.game);
  const value = efficiencyOf(game);
  return (
    <Stats
      items={[
        [t('steps'), game.steps],
        [t('bumps'), game.bumps],
        [t(game.rules.timeLimit === null ? 'time' : 'timeLeft'), <Clock game={game} />],
        [t('efficiency'), value === null ? '—' : t('percent', { value })],
      ]}
    />
  );
}

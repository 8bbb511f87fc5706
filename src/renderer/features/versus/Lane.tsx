import type { ComponentProps } from 'react';
import { isAtLockedExit } from '../../../core/game/game';
import { rivalOf, WINS_NEEDED, winsOf, type Seat } from '../../../core/race/match';
import type { Scene } from '../../model/game/scene';
import { useStore, type Watched } from '../../platform/store';
import { useText } from '../../platform/text';
import { Icon } from '../../ui/Icon';
import key from '../../widgets/art/key.svg';
import { Dpad } from '../../widgets/maze/Dpad';
import { MazeView } from '../../widgets/maze/MazeView';
import { Narrator } from '../../widgets/maze/Narrator';
import { Bubble } from '../../widgets/tilt/Bubble';
import { TiltAdvice } from '../../widgets/tilt/TiltAdvice';
import { useControllerName } from './controller-name';
import { PORTRAITS, useLynxName } from './lynxes';
import { winnerShown, type Match, type MatchState } from './match';
import { AidsShown } from './Aids';
import { Waiting } from './Waiting';

function statusOf(state: MatchState, seat: Seat) {
  if (state.phase === 'result') return winnerShown(state) === seat ? 'won' : 'lost';
  return state.phase === 'racing' ? 'playing' : 'waiting';
}

function Wins({ count }: { count: number }) {
  const t = useText('versus');
  return (
    <p className="versus-wins" role="img" aria-label={t('wins', { count })}>
      {Array.from({ length: WINS_NEEDED }, (_, index) => (
        <span key={index} data-won={index < count}>
          {index < count && <Icon name="check" />}
        </span>
      ))}
    </p>
  );
}

/** Apart from `Lane`, so that a step does not render all that is in it. */
function Racer({ scene, ...props }: { scene: Watched<Scene> } & ComponentProps<'section'>) {
  const { lynx, steps } = useStore(scene, ({ game }) => game);
  return (
    <section {...props} data-testid="racer" data-x={lynx.x} data-y={lynx.y} data-steps={steps} />
  );
}

/** One player's half of the screen. */
export function Lane({ match, seat }: { match: Match; seat: Seat }) {
  const t = useText('versus', 'game');
  const name = useLynxName()(seat);
  const controllerName = useControllerName();
  const state = useStore(match.state);
  const scene = match.scenes[seat];
  const hasKey = useStore(scene, ({ game }) => game.hasKey);
  const isLocked = useStore(scene, ({ game }) => isAtLockedExit(game));
  const player = state.players.at(seat);
  const isWaiting = state.phase === 'joining' || state.phase === 'paused';
  return (
    <Racer
      scene={scene}
      className="versus-lane"
      aria-label={name}
      data-seat={seat}
      data-status={statusOf(state, seat)}
    >
      <header>
        <img src={PORTRAITS[seat]} alt="" />
        <div>
          <h2>{name}</h2>
          <p className="hint">
            {player && controllerName(player.controller)}{' '}
            {player?.channel && <AidsShown match={match} seat={seat} />}
          </p>
        </div>
        {hasKey && <img className="versus-key" src={key} alt={t('gotKey')} />}
        {state.phase === 'result' && (
          <p className="versus-steps">{t('stepCount', { count: scene.get().game.steps })}</p>
        )}
        {/* In a hand it never keeps still, and steps would wait for its frames. */}
        {player?.channel && state.phase !== 'racing' && <Bubble channel={player.channel} />}
        <Wins count={winsOf(state.rounds)[seat]} />
      </header>
      <div className="versus-maze">
        {/* Nobody studies the maze while the other is not there. */}
        {isWaiting ? (
          <Waiting match={match} seat={seat} />
        ) : (
          <MazeView
            scene={scene}
            played={false}
            sprites={{ lynx: PORTRAITS[seat], ghost: PORTRAITS[rivalOf(seat)] }}
          >
            {isLocked && <p className="maze-locked">{t('locked')}</p>}
            {player?.channel && state.phase !== 'result' && (
              <TiltAdvice channel={player.channel} onlyIfWaiting />
            )}
            <Narrator scene={scene} told={match.told[seat]} name={name} />
          </MazeView>
        )}
      </div>
      {player?.controller.kind === 'dpad' && <Dpad onStep={state.sessions[seat].step} />}
    </Racer>
  );
}

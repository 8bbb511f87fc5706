import { useState } from 'react';
import { challengeCode } from '../../../core/maze/code';
import { MOST_ROUNDS, SEATS } from '../../../core/race/match';
import { useButtonB } from '../../model/game/button-b';
import { useStore } from '../../platform/store';
import { useText } from '../../platform/text';
import { Icon } from '../../ui/Icon';
import { Notice } from '../../ui/Notice';
import { Clock } from '../../widgets/maze/Scoreboard';
import { Countdown } from './Countdown';
import { Lane } from './Lane';
import type { Match } from './match';
import { Result } from './Result';
import { RoomDialog } from './RoomDialog';
import { Track } from './Track';
import { useMatch } from './use-match';
import './versus.css';

function Standing({ match }: { match: Match }) {
  const t = useText('versus');
  const { phase, rounds, sessions } = useStore(match.state);
  const game = useStore(sessions[0].state, (now) => now.game);
  // Both share one clock, which advances with the steps of either.
  useStore(sessions[1].state, (now) => now.game);
  const round = rounds.length + (phase === 'result' ? 0 : 1);
  return (
    <p className="versus-round">
      {phase === 'joining' ? t('bestOf') : t('round', { round, most: MOST_ROUNDS })}
      {/* Its place is kept, or the screen would shift at the starting signal. */}
      {phase !== 'joining' && (
        <span>
          <span className="versus-clock">{phase === 'racing' && <Clock game={game} />}</span>
        </span>
      )}
    </p>
  );
}

export function VersusScreen() {
  const t = useText('versus');
  const explain = useText('roomCodeProblems');
  const { match, problem } = useMatch();
  const { room, phase, count, players, isHeld } = useStore(match.state);
  const [isChoosing, setChoosing] = useState(false);
  useButtonB(() => match.hold(false), phase === 'paused');
  const choose = (isOpen: boolean) => {
    match.hold(isOpen);
    setChoosing(isOpen);
  };
  return (
    <div className="versus" data-phase={phase}>
      <div className="versus-bar">
        <h1>
          {t('title')} <code>{challengeCode(room)}</code>
        </h1>
        <Standing match={match} />
        <div className="row">
          {phase !== 'joining' && (
            <button className="small" onClick={() => match.hold(!isHeld)}>
              <Icon name={isHeld ? 'play' : 'pause'} />
              {t(isHeld ? 'resume' : 'pause')}
            </button>
          )}
          <button className="small" onClick={() => choose(true)}>
            {t('changeRoom')}
          </button>
          {players.length > 0 && (
            <button className="small" onClick={() => match.open(room)}>
              {t('changePlayers')}
            </button>
          )}
        </div>
      </div>
      {problem && (
        <Notice kind="error">
          {explain(problem.id, problem.values)} {t('roomInstead', { code: challengeCode(room) })}
        </Notice>
      )}
      {phase === 'joining' ? <p className="versus-rules">{t('rules')}</p> : <Track match={match} />}
      <div className="versus-lanes">
        {SEATS.map((seat) => (
          <Lane key={seat} match={match} seat={seat} />
        ))}
        <Countdown count={count} />
        {phase === 'result' && <Result match={match} />}
      </div>
      {isChoosing && (
        <RoomDialog
          room={room}
          onRoom={(terms) => match.start(terms)}
          onClose={() => choose(false)}
        />
      )}
    </div>
  );
}

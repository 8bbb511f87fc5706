import { useMemo, useState } from 'react';
import { stepsAhead } from '../../../core/game/game';
import { SEATS, type Seat } from '../../../core/race/match';
import type { GameSession } from '../../model/game/session';
import { useStore } from '../../platform/store';
import exit from '../../widgets/art/exit.svg';
import { PORTRAITS } from './lynxes';
import type { Match } from './match';

/** It never goes back: in fog, that would give a wrong turn away at its first step. */
function Runner({ session, seat }: { session: GameSession; seat: Seat }) {
  const game = useStore(session.state, (now) => now.game);
  const { layout } = game;
  const left = useMemo(() => stepsAhead(game)?.exit ?? game.layout.shortest, [game]);
  const [best, setBest] = useState({ layout, left });
  if (best.layout !== layout || left < best.left) setBest({ layout, left });
  return (
    <div data-seat={seat}>
      <div style={{ translate: `${(-100 * best.left) / layout.shortest}%` }}>
        <img src={PORTRAITS[seat]} alt="" />
      </div>
    </div>
  );
}

/** Who is ahead, at a glance, for the players and for those looking over their shoulders. */
export function Track({ match }: { match: Match }) {
  const sessions = useStore(match.state, (now) => now.sessions);
  return (
    <div className="versus-track" aria-hidden="true">
      {SEATS.map((seat) => (
        <Runner key={seat} session={sessions[seat]} seat={seat} />
      ))}
      <img src={exit} alt="" />
    </div>
  );
}

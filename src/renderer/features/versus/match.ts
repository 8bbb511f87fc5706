import { isVisible } from '../../../core/maze/layout';
import type { Terms } from '../../../core/maze/terms';
import {
  both,
  isDecided,
  judgeRound,
  leaderOf,
  rivalOf,
  SEATS,
  termsOfRound,
} from '../../../core/race/match';
import type { Both, Round, Seat } from '../../../core/race/match';
import { raceSession } from '../../model/game/race';
import type { Scene } from '../../model/game/scene';
import type { GameSession } from '../../model/game/session';
import { NO_AIDS, tiltTerms, type TiltTerms } from '../../model/sensors/tilt-terms';
import { DEFAULT_SETTINGS } from '../../platform/settings';
import { createLocalStore, type Store, type Watched } from '../../platform/store';
import { isSameController, playerWith, type Controller, type Player } from './player';
import { toldOf } from './told';

const COUNT_FROM = 3;
const COUNT_MS = 800;
/** Time to read who won a round, and to take a last look at the maze. */
const BETWEEN_ROUNDS_MS = 5000;

export interface MatchState {
  room: Terms;
  phase: 'joining' | 'countdown' | 'racing' | 'paused' | 'result';
  /** 3, 2, 1, and 0 for a moment after the start. */
  count: number | null;
  players: readonly Player[];
  /** Whose board has gone. */
  missing: readonly Seat[];
  /** Paused on purpose. */
  isHeld: boolean;
  /** Whether this computer's motor aids are that player's. */
  aided: Both<boolean>;
  sessions: Both<GameSession>;
  rounds: readonly Round[];
  /** Who won each match that these two have finished. */
  champions: readonly (Seat | null)[];
}

/** Both stand still, with a clock that will count from the starting signal. */
const lineUp = (terms: Terms) =>
  both(() => {
    // A slower beat is an aid. Face to face it costs nothing only if it is the pace of both.
    const session = raceSession(terms, tiltTerms.get().beatMs);
    session.pause();
    session.state.update({ game: { ...session.state.get().game, startedAt: performance.now() } });
    return session;
  });

/** Who has won what is on show: the round or, once it is decided, the match. */
export const winnerShown = ({ rounds }: MatchState) =>
  isDecided(rounds) ? leaderOf(rounds) : (rounds.at(-1)?.winner ?? null);

/** Two players from joining to the rematch. */
export class Match {
  readonly state: Store<MatchState>;
  /** What each player sees. */
  readonly scenes: Both<Store<Scene>>;
  /** What each player hears from a screen reader. */
  readonly told: Both<Watched<Scene>>;
  #timer: number | undefined;
  #stopRacing: (() => void)[] = [];

  constructor(room: Terms) {
    const sessions = lineUp(room);
    this.scenes = both((seat) => createLocalStore<Scene>(sessions[seat].state.get()));
    this.told = both((seat) => toldOf(this.scenes[seat]));
    this.state = createLocalStore<MatchState>({
      room,
      phase: 'joining',
      count: null,
      players: [],
      missing: [],
      isHeld: false,
      aided: [true, true],
      sessions,
      rounds: [],
      champions: [],
    });
  }

  isFree = (controller: Controller) =>
    !this.state.get().players.some((player) => isSameController(player.controller, controller));

  /** Takes the next empty seat, or else the place of a board that has gone. */
  join(controller: Controller): void {
    const { players, missing } = this.state.get();
    const seat = SEATS.at(players.length) ?? missing.at(0);
    if (seat === undefined || !this.isFree(controller)) return;
    players.at(seat)?.leave();
    const player = playerWith(controller, this.#termsOf(seat));
    this.state.update({
      players: players.toSpliced(seat, 1, player),
      missing: missing.filter((other) => other !== seat),
    });
    this.#carryOn();
  }

  setMissing(missing: readonly Seat[]): void {
    const { phase, room, missing: before } = this.state.get();
    if (missing.join() === before.join()) return;
    // Nobody waits for a player who has not yet found a rival.
    if (phase === 'joining') return this.open(room);
    this.state.update({ missing });
    this.#carryOn();
  }

  hold(isHeld: boolean): void {
    if (this.state.get().phase === 'joining') return;
    this.state.update({ isHeld });
    this.#carryOn();
  }

  setAided(seat: Seat, isAided: boolean): void {
    this.state.update({
      aided: both((each) => (each === seat ? isAided : this.state.get().aided[each])),
    });
  }

  /** Whoever joins with a board means to tilt it from the zero just taken. */
  #termsOf(seat: Seat): Watched<TiltTerms> {
    const plain = { ...NO_AIDS, threshold: DEFAULT_SETTINGS.threshold };
    return {
      get: () => ({
        ...tiltTerms.get(),
        ...(!this.state.get().aided[seat] && plain),
        useTilt: true,
        useCalibration: true,
      }),
      subscribe: tiltTerms.subscribe,
    };
  }

  /** Empties both seats. */
  open(room: Terms): void {
    this.close();
    this.state.update({ players: [], missing: [], champions: [] });
    this.start(room);
  }

  /** A new match for the same players. */
  start(room: Terms): void {
    this.state.update({ isHeld: false });
    this.#lineUp(room, []);
  }

  nextRound(): void {
    const { phase, room, rounds } = this.state.get();
    if (phase === 'result' && !isDecided(rounds)) this.#lineUp(room, rounds);
  }

  close(): void {
    this.#halt();
    for (const { leave } of this.state.get().players) leave();
  }

  #lineUp(room: Terms, rounds: readonly Round[]): void {
    this.#halt();
    const sessions = lineUp(termsOfRound(room, rounds.length));
    this.state.update({ room, rounds, sessions, phase: 'joining', count: null });
    this.#show();
    this.#carryOn();
  }

  /** Stops if somebody is not there, and counts down once everybody is. */
  #carryOn(): void {
    const { phase, players, missing, isHeld } = this.state.get();
    if (phase === 'result' || players.length < SEATS.length) return;
    if (isHeld || missing.length > 0) {
      this.#halt();
      this.state.update({ phase: 'paused', count: null });
    } else if (phase === 'joining' || phase === 'paused') this.#countDown(COUNT_FROM);
  }

  #countDown(count: number): void {
    this.state.update({ count, phase: count > 0 ? 'countdown' : 'racing' });
    this.#timer = window.setTimeout(
      () => (count > 0 ? this.#countDown(count - 1) : this.state.update({ count: null })),
      COUNT_MS,
    );
    if (count === 0) this.#race();
  }

  #race(): void {
    const { players, sessions } = this.state.get();
    for (const session of sessions) session.resume();
    this.#stopRacing = sessions.flatMap(({ state, finished }) => [
      state.subscribe(() => this.#show()),
      finished.subscribe(() => this.#endRound()),
    ]);
    // A key that is already down steps at once, and may be the step that ends the round.
    for (const seat of SEATS) {
      const stop = players[seat].drive(sessions[seat]);
      if (this.state.get().phase === 'racing') this.#stopRacing.push(stop);
      else stop();
    }
  }

  #endRound(): void {
    this.#halt();
    const { sessions, champions, rounds: before } = this.state.get();
    const rounds = [...before, judgeRound(both((seat) => sessions[seat].state.get().game))];
    const isOver = isDecided(rounds);
    this.state.update({
      phase: 'result',
      count: null,
      rounds,
      champions: isOver ? [...champions, leaderOf(rounds)] : champions,
    });
    this.#show();
    if (!isOver) this.#timer = window.setTimeout(() => this.nextRound(), BETWEEN_ROUNDS_MS);
  }

  #halt(): void {
    clearTimeout(this.#timer);
    for (const stop of this.#stopRacing.splice(0)) stop();
    for (const session of this.state.get().sessions) session.pause();
  }

  /** The rival shows only within one's own sight. The fog lifts when the round is over. */
  #show(): void {
    const { phase, sessions } = this.state.get();
    for (const seat of SEATS) {
      const own = sessions[seat].state.get();
      const game =
        phase === 'result' ? { ...own.game, rules: { ...own.game.rules, fog: null } } : own.game;
      const rival = sessions[rivalOf(seat)].state.get().game.lynx;
      const ghost = isVisible(rival, game.lynx, game.rules.fog) ? rival : null;
      const shown = this.scenes[seat].get();
      if (game !== shown.game || ghost !== shown.ghost)
        this.scenes[seat].set({ ...own, game, ghost });
    }
  }
}

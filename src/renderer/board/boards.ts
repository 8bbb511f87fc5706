import { steers, type Boards } from '../../core/board/status';
import { createStore } from '../app/store';
import { dropSensor } from '../sensors/hub';
import { connected, onStationEvent, station } from '../station/connection';

const NONE: Boards = { boards: [], flash: null };

/** What the main process says of the real boards. */
export const boards = createStore(NONE);

function show(next: Boards): void {
  const before = boards.get().boards.filter(steers);
  boards.set(next);
  for (const { id } of before) {
    if (!next.boards.some((board) => board.id === id && steers(board))) dropSensor(id);
  }
}

export function followBoards(): void {
  // A station that does not answer is announced by its own banner.
  const ask = () => void station?.boards().then(show, () => null);
  onStationEvent('boards', show);
  connected.subscribe((online) => (online ? ask() : show(NONE)));
  ask();
}

import type { boardCalls } from '../../core/contract/board';
import type { Service, StationContext } from '../context';

export type BoardService = Service<typeof boardCalls>;

export function createBoardService(..._: [context: StationContext]): BoardService {
  return { handlers: {} };
}

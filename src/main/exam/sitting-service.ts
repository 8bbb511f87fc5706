import type { sittingCalls } from '../../core/contract/sitting';
import type { Service, StationContext } from '../context';
import type { BoardService } from '../microbit/service';
import type { PlaceService } from '../storage/place-service';

export type SittingService = Service<typeof sittingCalls> & {
  confinedTo(): string | null;
  permits(call: string): boolean;
};

export function createSittingService(
  ..._: [context: StationContext, places: PlaceService, boards: BoardService]
): SittingService {
  return { handlers: {}, confinedTo: () => null, permits: () => true };
}

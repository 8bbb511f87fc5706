import type { placeCalls } from '../../core/contract/places';
import type { Service, StationContext } from '../context';

export type PlaceService = Service<typeof placeCalls>;

export function createPlaceService(..._: [context: StationContext]): PlaceService {
  return { handlers: {} };
}

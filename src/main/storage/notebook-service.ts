import type { notebookCalls } from '../../core/contract/notebook';
import type { Service, StationContext } from '../context';
import type { PlaceService } from './place-service';

export type NotebookService = Service<typeof notebookCalls>;

export function createNotebookService(
  ..._: [context: StationContext, places: PlaceService]
): NotebookService {
  return { handlers: {} };
}

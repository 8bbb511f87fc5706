import type { doctorCalls } from '../../core/contract/doctor';
import type { Service, StationContext } from '../context';
import type { BoardService } from '../microbit/service';
import type { NotebookService } from '../storage/notebook-service';

export type DoctorService = Service<typeof doctorCalls>;

export function createDoctorService(
  ..._: [context: StationContext, boards: BoardService, notebooks: NotebookService]
): DoctorService {
  return { handlers: {} };
}

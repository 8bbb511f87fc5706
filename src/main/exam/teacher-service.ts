import type { teacherCalls } from '../../core/contract/teacher';
import type { Service, StationContext } from '../context';
import type { PlaceService } from '../storage/place-service';

export type TeacherService = Service<typeof teacherCalls>;

export function createTeacherService(
  ..._: [context: StationContext, places: PlaceService]
): TeacherService {
  return { handlers: {} };
}

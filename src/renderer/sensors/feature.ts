import type { Feature } from '../app/features';
import { onStationEvent } from '../station/connection';
import { feed } from './hub';
import { listenToPhone } from './phone';

export default {
  duringExam: true,
  start() {
    listenToPhone();
    onStationEvent('reading', ({ board, x, y, z, ...rest }) =>
      feed({ sensor: board, kind: 'board', vector: { x, y, z }, ...rest }),
    );
  },
} satisfies Feature;

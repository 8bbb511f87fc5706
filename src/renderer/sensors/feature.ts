import type { Feature } from '../app/features';
import { onStationEvent } from '../station/connection';
import { feed } from './hub';
import { listenToPhone } from './phone';

export default {
  duringExam: true,
  start() {
    listenToPhone();
    onStationEvent('readings', (batch) => {
      for (const { board, x, y, z, ageMs, ...rest } of batch) {
        feed({ sensor: board, kind: 'board', vector: { x, y, z }, ...rest }, ageMs);
      }
    });
  },
} satisfies Feature;

import type { Feature } from '../app/features';
import { playSession } from '../play/session';
import { logRun } from './store';

export default {
  start() {
    playSession.finished.subscribe((run) => logRun(run));
    void import('./saving/desk').then(({ startSaving }) => startSaving());
  },
} satisfies Feature;

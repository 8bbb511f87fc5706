import type { Feature } from '../app/features';
import { playSession } from '../play/session';
import { logRun, notebook, replaceNotebook } from './store';

export default {
  start() {
    playSession.finished.subscribe((run) => logRun(run));
    queueMicrotask(() => replaceNotebook(notebook.get(), 'new'));
  },
} satisfies Feature;

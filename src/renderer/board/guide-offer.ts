import { stationCleared } from '../app/clearing';
import { createStore } from '../app/store';

/** Kept for one run of the app only: a school PC has another pair at it every hour. */
export const guideOffered = createStore(true);

stationCleared.subscribe(() => guideOffered.set(true));

import { onDemand } from '../app/features';
import { useStore } from '../app/store';
import { simulatedCount } from './simulated';

const SimulatedDock = onDemand(() => import('./SimulatedDock'), 'SimulatedDock');

/** The simulated board's code is fetched only when somebody switches it on. */
export function DockSlot() {
  return useStore(simulatedCount) > 0 && <SimulatedDock />;
}

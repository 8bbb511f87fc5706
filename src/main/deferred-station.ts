import type { StationOptions } from './context';
import type { Station } from './station';

/** A station whose code loads while the window or the browser is starting. Calls wait for it. */
export function startStation(options: StationOptions): Station {
  const ready = import('./station').then(({ createStation }) => createStation(options));
  return {
    call: async (name, args) => (await ready).call(name, args),
    subscribe(page) {
      const subscribed = ready.then((station) => station.subscribe(page));
      return () => void subscribed.then((unsubscribe) => unsubscribe());
    },
    close: async () => (await ready).close(),
  };
}

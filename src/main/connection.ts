import { createBirpc } from 'birpc';
import { z } from 'zod';
import type { Bridge } from '../core/contract/bridge';
import type { PageApi } from '../core/station-api';
import type { Station } from './station';

const requestSchema = z.object({
  t: z.literal('q'),
  i: z.string().max(64).optional(),
  m: z.string().max(64),
  a: z.array(z.unknown()),
});

/** An Error has no enumerable fields, so only its message is sent. */
const errorsAsText = (_: string, value: unknown) =>
  value instanceof Error ? { message: value.message } : value;

/** Serves one page over any transport. Returns the function that ends the connection. */
export function connectPage(station: Station, bridge: Bridge): () => void {
  const page = createBirpc<PageApi>(
    {},
    {
      post: (message: string) => bridge.post(message),
      on: (listener) => bridge.listen(listener),
      serialize: (message) => JSON.stringify(message, errorsAsText),
      deserialize: (message: string) => requestSchema.parse(JSON.parse(message)),
      resolver:
        (name) =>
        (...args: unknown[]) =>
          station.call(name, args),
      eventNames: ['event'],
      // A message that is not a request is dropped; it must not bring the station down.
      onGeneralError: () => true,
    },
  );
  const unsubscribe = station.subscribe((name, payload) => {
    // A page that is going away misses the event, and asks again when it is back.
    page.event(name, payload).catch(() => null);
  });
  return () => {
    unsubscribe();
    page.$close();
  };
}

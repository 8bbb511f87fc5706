import { z } from 'zod';
import { call } from './call';

export interface Greeting {
  version: string;
  /** The code given with `--room`. */
  room: string | null;
  /** While an exam runs, the only screen that the page may show. */
  confinedTo: string | null;
  can: { openLinks: boolean; keepAwake: boolean; lockWindow: boolean };
}

export const hostCalls = {
  hello: call().returns<Greeting>(),
  openLink: call(z.url({ protocol: /^https$/ }).max(2000)).returns(),
  keepAwake: call(z.boolean()).returns(),
};

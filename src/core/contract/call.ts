import { z } from 'zod';

// The page's content security policy forbids the `new Function` that zod would otherwise try.
z.config({ jitless: true });

/** One thing that the page may ask of the station: checked arguments, and a plain JSON result. */
export interface Call<Args extends unknown[] = unknown[], Result = unknown> {
  args: z.ZodType<Args>;
  /** Never set: it only carries the type. */
  result?: Result;
}

type Outputs<Schemas extends z.ZodType[]> = { [I in keyof Schemas]: z.output<Schemas[I]> };

export function call<Schemas extends z.ZodType[]>(...schemas: Schemas) {
  const args = z.tuple(schemas as unknown as [z.ZodType]) as unknown as z.ZodType<Outputs<Schemas>>;
  return { returns: <Result = void>(): Call<Outputs<Schemas>, Result> => ({ args }) };
}

/** What the main process must implement for a table of calls. */
export type Handlers<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends Call<infer Args, infer Result>
    ? (...args: Args) => Result | Promise<Result>
    : never;
};

/** The same table as the page sees it. */
export type Remote<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends Call<infer Args, infer Result>
    ? (...args: Args) => Promise<Result>
    : never;
};

export type Emit<Events> = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;

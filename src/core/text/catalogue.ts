import { IntlMessageFormat } from 'intl-messageformat';

export const LANGUAGES = ['es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** ICU messages, each in every language. Files that hold one are named `*messages.ts`. */
export type Catalogue<Id extends string = string> = Record<Id, Record<Language, string>>;
export type Values = Record<string, string | number>;
export type Translate<Id extends string> = (id: Id, values?: Values) => string;

/** A message not yet put into a language: how core and main say what went wrong. */
export interface Problem<Id extends string = string> {
  id: Id;
  values?: Values;
}
export type Outcome<Value, Id extends string = string> =
  { ok: true; value: Value } | { ok: false; problem: Problem<Id> };

export const succeed = <Value>(value: Value) => ({ ok: true as const, value });
export const fail = <Id extends string>(id: Id, values?: Values) => ({
  ok: false as const,
  problem: { id, values },
});

export const catalogue = <Id extends string>(messages: Catalogue<Id>) => messages;

const compiled = new Map<string, IntlMessageFormat>();

export function translator<Id extends string>(
  messages: Catalogue<Id>,
  language: Language,
): Translate<Id> {
  return (id, values) => {
    const text = messages[id][language];
    // Intl's first use takes tens of milliseconds, which the first screen can do without.
    if (!/\{\w+\s*,|'/.test(text))
      return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values?.[name]));
    const format =
      compiled.get(language + text) ??
      new IntlMessageFormat(text, language, undefined, { ignoreTag: true });
    compiled.set(language + text, format);
    return format.format(values) as string;
  };
}

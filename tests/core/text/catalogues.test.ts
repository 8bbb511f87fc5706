import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { LANGUAGES, translator } from '../../../src/core/text/catalogue';

const modules = import.meta.glob('../../../src/**/*messages.ts', { eager: true });

const isMessage = (value) => LANGUAGES.some((language) => language in value);

/** Every message under a module's exports, however deep. */
function messagesIn(value, path) {
  if (typeof value !== 'object' || value === null) return [];
  if (isMessage(value)) return [[path, value]];
  return Object.entries(value).flatMap(([name, inner]) => messagesIn(inner, `${path} ${name}`));
}

function placeholdersOf(elements) {
  return elements.flatMap((element) => [
    ...(element.type === 0 || !element.value ? [] : [element.value]),
    ...Object.values(element.options ?? {}).flatMap((option) => placeholdersOf(option.value)),
  ]);
}

function faultsOf(message) {
  const missing = LANGUAGES.filter((language) => !message[language]?.trim());
  if (missing.length > 0) return missing.map((language) => `has no ${language}`);
  const [spanish, english] = LANGUAGES.map((language) => {
    const parsed = new IntlMessageFormat(message[language], language, undefined, {
      ignoreTag: true,
    });
    return [...new Set(placeholdersOf(parsed.getAst()))].sort().join();
  });
  return spanish === english ? [] : [`takes {${spanish}} in Spanish and {${english}} in English`];
}

test('every message exists in both languages, with the same values', () => {
  const messages = messagesIn(modules, '');
  expect(messages.length).toBeGreaterThan(100);
  expect(
    messages.flatMap(([path, message]) => faultsOf(message).map((fault) => `${path} ${fault}`)),
  ).toEqual([]);
});

test('that check notices a missing language and a missing value', () => {
  expect(faultsOf({ es: 'Hola' })).toEqual(['has no en']);
  expect(faultsOf({ es: '{n} pasos', en: 'Steps' })).toHaveLength(1);
});

test('Spanish has a decimal comma, and values stay text', () => {
  const t = translator({ line: { es: '{name}: {n, number}', en: '' } }, 'es');
  expect(t('line', { name: '<b>{x}', n: 14.5 })).toBe('<b>{x}: 14,5');
});

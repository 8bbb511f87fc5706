import { useMemo } from 'react';
import { translator, type Catalogue } from '../../core/text/catalogue';
import { settings } from './settings';
import { useStore } from './store';

export const useLanguage = () => useStore(settings, ({ language }) => language);

/** `const t = useText(messages)`, then `t('won', { steps })`. */
export function useText<Id extends string>(messages: Catalogue<Id>) {
  const language = useLanguage();
  return useMemo(() => translator(messages, language), [messages, language]);
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** With a decimal comma in Spanish, and a true minus sign. */
export function formatNumber(value: number, decimals = 0): string {
  const { language } = settings.get();
  const format =
    numberFormats.get(language + decimals) ??
    new Intl.NumberFormat(language, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  numberFormats.set(language + decimals, format);
  return format.format(Number(value.toFixed(decimals)) + 0).replace('-', '−');
}

/** 1:05 */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

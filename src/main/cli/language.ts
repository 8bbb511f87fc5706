import { translator, type Catalogue, type Language } from '../../core/text/catalogue';
import { cliMessages } from './messages';

// Not the system's locale: many school machines are set to English for Spanish speakers.
export const cliLanguage: Language = process.env.CAMARA_LANG === 'en' ? 'en' : 'es';

export const cliText = <Id extends string>(messages: Catalogue<Id>) =>
  translator(messages, cliLanguage);
export const say = cliText(cliMessages);

import { catalogue } from '../../core/text/catalogue';

export const demoTitles = catalogue({ demo: { es: 'Demostración', en: 'Demo' } });

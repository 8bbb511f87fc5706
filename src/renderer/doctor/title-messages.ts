import { catalogue } from '../../core/text/catalogue';

export const titleMessages = catalogue({
  title: { es: 'Revisión del equipo', en: 'Station check' },
});

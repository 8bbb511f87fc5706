import { catalogue } from '../../core/text/catalogue';

export const levelTitles = catalogue({
  level: { es: 'El nivel de burbuja', en: 'The bubble level' },
});

import { catalogue } from '../../core/text/catalogue';

export const classTitles = catalogue({
  class: { es: 'La clase entera', en: 'The whole class' },
});

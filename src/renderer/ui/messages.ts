import { catalogue } from '../../core/text/catalogue';

export const uiMessages = catalogue({
  close: { es: 'Cerrar', en: 'Close' },
  cancel: { es: 'Cancelar', en: 'Cancel' },
});

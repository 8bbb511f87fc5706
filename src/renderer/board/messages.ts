import { catalogue } from '../../core/text/catalogue';

/** Only what is needed at launch. */
export const boardMessages = catalogue({
  title: { es: 'Placa', en: 'Board' },
  several: { es: '{ready} placas listas', en: '{ready} boards ready' },
  help: { es: 'Qué hacer', en: 'What to do' },
  load: { es: 'Cargar el programa', en: 'Load the program' },
  simulate: { es: 'Usar la placa simulada', en: 'Use the simulated board' },
  steering: {
    es: 'Manda {name}. Pulsa A en otra para cambiar.',
    en: '{name} steers. Press A on another to change.',
  },
  guideOffer: { es: '¿Primera vez? Guía rápida', en: 'First time? Quick guide' },
  noGuide: { es: 'Saltar la guía', en: 'Skip the guide' },
});

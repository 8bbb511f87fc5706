import { catalogue } from '../../core/text/catalogue';

export const insideTitles = catalogue({
  program: { es: 'El programa', en: 'The program' },
  steps: { es: 'Paso a paso', en: 'Step by step' },
  key: { es: 'Reto de la llave', en: 'Key challenge' },
  generator: { es: 'Tu generador', en: 'Your generator' },
  algorithms: { es: 'Algoritmos', en: 'Algorithms' },
});

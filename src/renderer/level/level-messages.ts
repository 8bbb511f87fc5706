import { catalogue } from '../../core/text/catalogue';

export const dialMessages = catalogue({
  dial: {
    es: 'Nivel de burbuja. El cuadrado marca el umbral de {threshold, number}° alrededor del cero.',
    en: 'Bubble level. The square marks the threshold of {threshold, number}° around the zero.',
  },
  gamma: { es: 'Lateral (gamma)', en: 'Sideways (gamma)' },
  beta: { es: 'Adelante y atrás (beta)', en: 'Forwards and back (beta)' },
  verdict: { es: 'El lince', en: 'The lynx' },
  zero: { es: 'cero', en: 'zero' },
  none: { es: 'Sin sensor', en: 'No sensor' },
  still: { es: 'Quieto', en: 'Stays' },
  'face-down': { es: 'Boca abajo', en: 'Face down' },
  up: { es: 'Arriba', en: 'Up' },
  right: { es: 'Derecha', en: 'Right' },
  down: { es: 'Abajo', en: 'Down' },
  left: { es: 'Izquierda', en: 'Left' },
});

import { catalogue } from '../../core/text/catalogue';
import { labMessages } from './messages';

export const noiseMessages = catalogue({
  ...labMessages,
  title: { es: '¿Está quieto un sensor quieto?', en: 'Is a still sensor still?' },
  lead: {
    es: 'Graba el sensor en reposo y separa tres cosas: lo que marca de más (desfase), lo que baila (ruido) y lo que cambia poco a poco (deriva).',
    en: 'Record the sensor at rest and tell three things apart: how far off it reads (offset), how much it jitters (noise) and how it slowly changes (drift).',
  },
  stepDesk: {
    es: 'Déjalo plano en la mesa y graba un minuto sin tocarlo.',
    en: 'Lay it flat on the desk and record a minute without touching it.',
  },
  stepHand: {
    es: 'Sujétalo tan quieto como puedas y graba al menos 10 segundos.',
    en: 'Hold it as still as you can and record at least 10 seconds.',
  },
  empty: {
    es: 'Aún no hay nada grabado. Deja el sensor en la mesa y pulsa Grabar: aquí verás su traza, su histograma y sus cifras.',
    en: 'Nothing is recorded yet. Lay the sensor on the desk and press Record: its trace, histogram and figures will appear here.',
  },
  axis: { es: 'Ángulo', en: 'Angle' },
  figures: { es: 'Cifras de {axis}', en: 'Figures for {axis}' },
  stream: { es: 'Lecturas recibidas', en: 'Readings received' },
  trace: { es: 'Traza de {axis}', en: 'Trace of {axis}' },
  histogram: { es: 'Histograma de {axis}', en: 'Histogram of {axis}' },
  share: { es: 'Lecturas (%)', en: 'Readings (%)' },
  from: { es: 'Desde (°)', en: 'From (°)' },
  to: { es: 'Hasta (°)', en: 'To (°)' },
  gap: { es: 'Hueco', en: 'Gap' },
  ratio: {
    es: 'En la mano, la desviación de {axis} es {times} veces la de la mesa.',
    en: 'In the hand, the deviation of {axis} is {times} times that on the desk.',
  },
  reading: {
    es: 'En una mesa horizontal, la media es el desfase, y se corrige con el cero. La desviación típica mide el ruido, que se ignora con el umbral. La deriva es lo que sube o baja la recta de ajuste de principio a fin. Un hueco es un salto en los números de orden que envía la placa.',
    en: 'On a level desk, the mean is the offset, which the zero corrects. The standard deviation measures the noise, which the threshold ignores. The drift is how far the fitted line rises or falls from start to end. A gap is a jump in the sequence numbers that the board sends.',
  },
});

import { catalogue } from '../../core/text/catalogue';
import { labMessages } from './messages';

export const sensorsMessages = catalogue({
  ...labMessages,
  title: { es: '¿Marcan lo mismo dos sensores?', en: 'Do two sensors agree?' },
  lead: {
    es: 'Apoya una tabla o un libro para hacer una rampa y pon encima dos sensores, mirando hacia el mismo lado. Aquí no se calibra: queremos ver el error de cada uno.',
    en: 'Prop up a plank or a book to make a ramp, and lay two sensors on it, facing the same way. Nothing is calibrated here: we want to see the error in each.',
  },
  stepFirst: {
    es: 'Graba un sensor quieto en la rampa.',
    en: 'Record a sensor at rest on the ramp.',
  },
  stepSecond: {
    es: 'Graba otro, a la vez o después y en el mismo sitio, y compáralos.',
    en: 'Record another, at once or afterwards in the same place, and compare them.',
  },
  empty: {
    es: 'Hacen falta dos grabaciones. Con dos placas conectadas se graban a la vez. Con una sola, grábala, cámbiala por la de otra pareja sin mover la rampa y vuelve a grabar.',
    en: 'Two recordings are needed. With two boards plugged in, both are recorded at once. With only one, record it, swap it for another pair’s without moving the ramp, and record again.',
  },
  first: { es: 'Sensor A', en: 'Sensor A' },
  second: { es: 'Sensor B', en: 'Sensor B' },
  difference: { es: 'Diferencia B − A', en: 'Difference B − A' },
  comparison: { es: 'Los dos sensores, sin calibrar', en: 'Both sensors, uncalibrated' },
  meanOf: { es: 'Media de {axis} (°)', en: 'Mean of {axis} (°)' },
  deviationOf: { es: 'Desviación de {axis} (°)', en: 'Deviation of {axis} (°)' },
  slope: { es: 'Inclinación total (°)', en: 'Total tilt (°)' },
  error: { es: 'Error frente a la rampa (°)', en: 'Error against the ramp (°)' },
  clouds: { es: 'Lecturas de los dos sensores', en: 'Readings of both sensors' },
  apart: {
    es: 'Las medias se separan {apart}° en {axis}, más de lo que baila cada sensor ({noise}°). Es un desfase: promediar no lo quita, calibrar sí.',
    en: 'The means are {apart}° apart in {axis}, more than either sensor jitters ({noise}°). That is an offset: averaging does not remove it, calibrating does.',
  },
  together: {
    es: 'Las medias se separan como mucho {apart}°, no más de lo que baila un sensor ({noise}°): con una sola lectura no los distinguirías.',
    en: 'The means are at most {apart}° apart, no more than a sensor jitters ({noise}°): from a single reading you could not tell them apart.',
  },
  sameSensor: {
    es: 'Las dos grabaciones parecen del mismo sensor. Así ves si se repite a sí mismo; para ver el desfase entre dos, graba otro.',
    en: 'Both recordings seem to be of one sensor. That shows whether it repeats itself; to see the offset between two, record another.',
  },
  reference: { es: 'Ángulo de referencia (opcional)', en: 'Reference angle (optional)' },
  height: { es: 'Altura (cm)', en: 'Height (cm)' },
  rampLength: { es: 'Longitud (cm)', en: 'Length (cm)' },
  referenceHint: {
    es: 'Mide la longitud sobre la propia rampa, desde la mesa hasta el punto donde mides la altura.',
    en: 'Measure the length along the ramp itself, from the desk to the point where you measure the height.',
  },
  referenceIs: {
    es: 'Rampa: arcsen({height, number} / {length, number}) = {angle}°',
    en: 'Ramp: arcsin({height, number} / {length, number}) = {angle}°',
  },
  notALength: {
    es: '«{text}» no es una medida. Escribe los centímetros, por ejemplo 12,5.',
    en: '“{text}” is not a length. Type the centimetres, for example 12.5.',
  },
  rampTooLong: {
    es: 'Las medidas van en centímetros, hasta {max}.',
    en: 'Lengths are in centimetres, up to {max}.',
  },
  rampWithoutLength: { es: 'La longitud no puede ser 0.', en: 'The length cannot be 0.' },
  rampTooHigh: {
    es: 'La altura no puede superar la longitud de la rampa. ¿Las has cambiado de sitio?',
    en: 'The height cannot exceed the length of the ramp. Have you swapped them?',
  },
});

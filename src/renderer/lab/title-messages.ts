import { catalogue } from '../../core/text/catalogue';

export const labTitles = catalogue({
  noise: { es: 'Ruido', en: 'Noise' },
  sensors: { es: 'Dos sensores', en: 'Two sensors' },
  calibration: { es: 'Calibración', en: 'Calibration' },
  threshold: { es: 'Umbral', en: 'Threshold' },
  cost: { es: 'Coste de La Gata', en: 'La Gata’s cost' },
  comfort: { es: 'Tu ajuste', en: 'Your setting' },
  runs: { es: 'Partidas', en: 'Runs' },
  trials: { es: 'A ciegas', en: 'Blind trials' },
});

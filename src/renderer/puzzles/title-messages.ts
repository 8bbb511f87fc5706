import { catalogue } from '../../core/text/catalogue';

export const puzzleTitles = catalogue({
  bits: { es: 'Bits', en: 'Bits' },
  seeds: { es: 'Semillas', en: 'Seeds' },
  strategy: { es: 'Estrategia', en: 'Strategy' },
  fog: { es: 'Niebla', en: 'Fog' },
  challenge: { es: 'Desafío', en: 'Challenge' },
  watchReplay: { es: 'Ver la repetición', en: 'Watch the replay' },
  raceGhost: { es: 'Correr contra tu fantasma', en: 'Race your ghost' },
});

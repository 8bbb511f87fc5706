import { catalogue } from '../../core/text/catalogue';

export const reportMessages = catalogue({
  seeds: { es: 'Semillas comparadas', en: 'Seeds compared' },
  strategy: { es: 'Estrategias', en: 'Strategies' },
  bits: { es: 'Paredes y números', en: 'Walls and numbers' },
  fog: { es: 'Niebla', en: 'Fog' },
  duel: { es: 'Desafío', en: 'Challenge' },
  comparison: {
    es: 'Salas {first} y {second}: coinciden {matching, number} de {compared, number} paredes ({percent}\u00a0%).',
    en: 'Rooms {first} and {second}: {matching, number} of {compared, number} walls match ({percent}%).',
  },
  trap: { es: 'La sala de la que el robot no sale', en: 'The room that the robot never leaves' },
  fogRuns: {
    es: 'Salas terminadas: {runs}. Con un 100\u00a0%: {perfect}. Pistas pedidas: {hints}.',
    en: 'Rooms finished: {runs}. With 100%: {perfect}. Hints asked for: {hints}.',
  },
  fogRule: { es: 'Mi regla: {rule}', en: 'My rule: {rule}' },
});

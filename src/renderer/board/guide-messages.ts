import { catalogue } from '../../core/text/catalogue';

export const guideMessages = catalogue({
  title: { es: 'Guía rápida: paso {step} de 3', en: 'Quick guide: step {step} of 3' },
  hold: { es: 'Sujétala', en: 'Hold it' },
  holdHow: {
    es: 'Cógela con las dos manos, como un mando: las luces hacia arriba, el cable hacia la pantalla y el borde dorado hacia ti.',
    en: 'Take it in both hands, like a game pad: the lights up, the cable towards the screen and the gold edge towards you.',
  },
  calibrate: { es: 'Calíbrala', en: 'Calibrate it' },
  calibrateHow: {
    es: 'Busca una postura cómoda, quédate así un momento y pulsa el botón A. Esa postura será el cero: en ella el lince no se mueve.',
    en: 'Find a comfortable position, stay still for a moment and press button A. That position will be the zero: in it the lynx does not move.',
  },
  try: { es: 'Pruébala', en: 'Try it' },
  tryHow: {
    es: 'Inclínala hacia los cuatro lados. El lince va hacia el borde que baja, como rodaría una canica.',
    en: 'Tilt it all four ways. The lynx goes towards the edge that dips, as a marble would roll.',
  },
  tried: { es: '{side}: hecho', en: '{side}: done' },
  ready: { es: 'Las cuatro direcciones funcionan.', en: 'All four directions work.' },
  noSensor: {
    es: 'Para seguir, conecta una placa o usa la simulada.',
    en: 'To go on, plug a board in or use the simulated one.',
  },
  next: { es: 'Siguiente', en: 'Next' },
  calibrateNow: { es: 'Calibrar', en: 'Calibrate' },
  play: { es: 'Empezar a jugar', en: 'Start playing' },
});

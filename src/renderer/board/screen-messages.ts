import { catalogue } from '../../core/text/catalogue';

export const screenMessages = catalogue({
  lead: {
    es: 'La micro:bit es el mando: al inclinarla, el lince anda. Pase lo que pase con ella, el teclado siempre funciona.',
    en: 'The micro:bit is the controller: tilt it and the lynx walks. Whatever happens to it, the keyboard always works.',
  },
  noStation: {
    es: 'La edición web no puede leer una micro:bit. Usa la inclinación del móvil o la placa simulada.',
    en: 'The web edition cannot read a micro:bit. Use the phone’s tilt or the simulated board.',
  },
  systemSays: { es: 'El sistema dice:', en: 'The system says:' },
  steers: { es: 'Guía al lince', en: 'Steers the lynx' },
  steer: { es: 'Guiar con esta', en: 'Steer with this one' },
  whichIsWhich: {
    es: '¿Cuál es cuál? Mueve una placa: su dibujo se mueve con ella. Guía la última en la que se pulsa A.',
    en: 'Which is which? Move a board: its drawing moves with it. The last to have A pressed steers.',
  },
  play: { es: 'Ir a jugar', en: 'Go and play' },
  guide: { es: 'Guía rápida', en: 'Quick guide' },
  check: { es: 'Abrir la revisión del equipo', en: 'Open the station check' },

  simulated: { es: 'Placa simulada', en: 'Simulated board' },
  simulatedWhy: {
    es: 'Sin una placa que funcione también puedes hacer todas las actividades. La simulada tiene ruido y error de cero, como una de verdad, y lo que hagas con ella queda marcado como simulado.',
    en: 'You can do every activity without a working board. The simulated one has noise and an offset, like a real one, and whatever you do with it is marked as simulated.',
  },
  stopSimulating: { es: 'Dejar de simular', en: 'Stop simulating' },

  program: { es: 'El programa del mando', en: 'The controller’s program' },
  programWhy: {
    es: 'Vale para las placas V1 y V2. Para cargarlo a mano, guarda el archivo y arrástralo a la unidad MICROBIT, en este equipo o en otro.',
    en: 'It suits V1 and V2 boards. To load it by hand, save the file and drag it to the MICROBIT drive, on this machine or another.',
  },
  source: { es: 'Ver su código', en: 'See its code' },
  sourceLabel: { es: 'Código del mando, en MakeCode', en: 'The controller’s code, in MakeCode' },

  raw: { es: 'Ver lo que llega por el cable', en: 'See what comes down the cable' },
  rawFormat: {
    es: 'Cada línea: T, número de orden, ángulo frontal y lateral en décimas de grado, aceleración x, y, z en milésimas de g, botones y, tras el asterisco, una suma de control.',
    en: 'Each line: T, sequence number, pitch and roll in tenths of a degree, acceleration x, y, z in thousandths of a g, buttons and, after the asterisk, a checksum.',
  },
  rawLines: { es: 'Últimas líneas recibidas', en: 'Latest lines received' },
  rawEmpty: { es: 'Todavía no ha llegado ninguna línea.', en: 'No line has arrived yet.' },
  pause: { es: 'Congelar', en: 'Freeze' },
  resume: { es: 'Seguir', en: 'Carry on' },
  frames: { es: 'Correctas', en: 'Intact' },
  damagedLines: { es: 'Dañadas', en: 'Damaged' },
  lost: { es: 'Perdidas', en: 'Lost' },
  damaged: { es: 'dañada', en: 'damaged' },
  foreign: { es: 'ajena', en: 'not ours' },
  unknown: { es: 'de otro tipo', en: 'another type' },
  impossible: { es: 'imposible', en: 'impossible' },
});

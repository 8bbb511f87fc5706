import { catalogue } from '../text/catalogue';

export const controlMessages = catalogue({
  keyboard: { es: 'Teclado', en: 'Keyboard' },
  drag: { es: 'Arrastre', en: 'Drag' },
  dpad: { es: 'Cruceta', en: 'D-pad' },
  board: { es: 'micro:bit', en: 'micro:bit' },
  simulated: { es: 'Placa simulada', en: 'Simulated board' },
  phone: { es: 'Móvil', en: 'Phone' },
});

export const directionMessages = catalogue({
  up: { es: 'Arriba', en: 'Up' },
  right: { es: 'Derecha', en: 'Right' },
  down: { es: 'Abajo', en: 'Down' },
  left: { es: 'Izquierda', en: 'Left' },
});

import { catalogue } from '../../core/text/catalogue';

export const dockMessages = catalogue({
  title: {
    es: '{count, plural, one {Placa simulada} other {Dos placas simuladas}}',
    en: '{count, plural, one {Simulated board} other {Two simulated boards}}',
  },
  pad: { es: 'Inclinar la placa simulada', en: 'Tilt the simulated board' },
  how: {
    es: 'Arrástrala, o selecciónala y mantén una flecha. Sus datos no son medidas reales.',
    en: 'Drag it, or select it and hold an arrow key. Its data are not real measurements.',
  },
  button: {
    es: 'Botón {letter} de la placa simulada {number}',
    en: 'Button {letter} of simulated board {number}',
  },
  beta: { es: 'Reposo frontal', en: 'Resting pitch' },
  gamma: { es: 'Reposo lateral', en: 'Resting roll' },
  inHand: { es: 'En la mano', en: 'In the hand' },
  flat: { es: 'Dejar plana', en: 'Lay flat' },
  add: { es: 'Añadir otra', en: 'Add another' },
  remove: { es: 'Quitar una', en: 'Remove one' },
  close: { es: 'Apagar la placa simulada', en: 'Switch the simulated board off' },
});

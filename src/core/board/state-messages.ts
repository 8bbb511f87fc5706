import { catalogue } from '../text/catalogue';
import type { Absence, BoardState, Condition } from './status';

export type Situation = BoardState | Absence;
export const situationOf = ({ state, cause }: Condition): Situation => cause ?? state;

/** A word or two, for the header. */
export const stateNames = catalogue<BoardState>({
  streaming: { es: 'Placa lista', en: 'Board ready' },
  flashing: { es: 'Cargando', en: 'Loading' },
  maintenance: { es: 'Mantenimiento', en: 'Maintenance' },
  garbled: { es: 'Datos dañados', en: 'Damaged data' },
  faulty: { es: 'Sensor averiado', en: 'Faulty sensor' },
  foreign: { es: 'Otro programa', en: 'Other program' },
  silent: { es: 'Placa callada', en: 'Silent board' },
  busy: { es: 'Placa ocupada', en: 'Board in use' },
  denied: { es: 'Sin permiso', en: 'No permission' },
  absent: { es: 'Sin placa', en: 'No board' },
});

export const stateSentences = catalogue<Situation>({
  streaming: {
    es: 'La placa está conectada y envía su inclinación.',
    en: 'The board is connected and sending its tilt.',
  },
  flashing: {
    es: 'Se está cargando el programa en la placa.',
    en: 'The program is being loaded onto the board.',
  },
  maintenance: {
    es: 'La placa ha arrancado en modo de mantenimiento.',
    en: 'The board has started in maintenance mode.',
  },
  garbled: {
    es: 'Muchos datos de la placa llegan dañados.',
    en: 'Much of the board’s data arrives damaged.',
  },
  faulty: {
    es: 'El acelerómetro de la placa da valores imposibles.',
    en: 'The board’s accelerometer gives impossible values.',
  },
  foreign: {
    es: 'La placa tiene cargado otro programa.',
    en: 'The board is running another program.',
  },
  silent: {
    es: 'La placa está conectada, pero no envía nada.',
    en: 'The board is connected, but sends nothing.',
  },
  busy: {
    es: 'Otro programa está usando la placa en {path}.',
    en: 'Another program is using the board at {path}.',
  },
  denied: {
    es: 'Este usuario no tiene permiso para abrir el puerto {path}.',
    en: 'This user has no permission to open the port {path}.',
  },
  absent: { es: 'No hay ninguna micro:bit conectada.', en: 'No micro:bit is connected.' },
  connecting: { es: 'Conectando con la placa…', en: 'Connecting to the board…' },
  missing: {
    es: 'No hay placa: el puerto {path} no existe.',
    en: 'No board: the port {path} does not exist.',
  },
  'not-serial': { es: '{path} no es un puerto serie.', en: '{path} is not a serial port.' },
  'open-failed': {
    es: 'No se ha podido abrir el puerto {path}.',
    en: 'The port {path} could not be opened.',
  },
  'no-driver': {
    es: 'No se ha podido cargar el módulo del puerto serie. Puedes jugar con el teclado.',
    en: 'The serial port module could not be loaded. You can play with the keyboard.',
  },
  'drive-only': {
    es: 'Se ve la unidad MICROBIT, pero no su puerto serie.',
    en: 'The MICROBIT drive is there, but its serial port is not.',
  },
});

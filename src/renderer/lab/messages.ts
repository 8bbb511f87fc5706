import { catalogue } from '../../core/text/catalogue';
import { labTitles } from './title-messages';

/** What the lab's screens share. */
export const labMessages = catalogue({
  ...labTitles,
  taskSteps: { es: 'Pasos de la tarea', en: 'Steps of the task' },
  stepDone: { es: 'Hecho:', en: 'Done:' },

  desk: { es: 'En la mesa', en: 'On the desk' },
  hand: { es: 'En la mano', en: 'In the hand' },
  ramp: { es: 'En la rampa', en: 'On the ramp' },
  steering: { es: 'Jugando', en: 'Playing' },
  situation: { es: 'Dónde está el sensor', en: 'Where the sensor is' },
  duration: { es: 'Duración', en: 'Length' },
  inSeconds: { es: '{value, number} s', en: '{value, number} s' },
  record: { es: 'Grabar', en: 'Record' },
  recordBoth: { es: 'Grabar los dos a la vez', en: 'Record both at once' },
  stop: { es: 'Parar y guardar', en: 'Stop and save' },
  discard: { es: 'Descartar', en: 'Discard' },
  recordingNow: { es: 'Grabando', en: 'Recording' },
  progress: {
    es: '{done} de {total} s. Lecturas: {count, number}',
    en: '{done} of {total} s. Readings: {count, number}',
  },
  liveLines: {
    es: 'Línea continua: gamma. A trazos: beta.',
    en: 'Solid line: gamma. Dashed: beta.',
  },
  privacy: {
    es: 'El sensor solo deja datos en tu cuaderno cuando pulsas Grabar.',
    en: 'The sensor leaves data in your notebook only when you press Record.',
  },
  saved: { es: 'Grabación guardada en tu cuaderno.', en: 'Recording saved in your notebook.' },
  nothingArrived: {
    es: 'Un sensor no ha enviado ninguna lectura. Revisa el cable y graba otra vez.',
    en: 'A sensor sent no readings. Check the cable and record again.',
  },
  sensorSilent: {
    es: 'El sensor ha dejado de enviar. Si vuelve, el corte contará como un hueco.',
    en: 'The sensor has stopped sending. If it comes back, the break will count as a gap.',
  },
  notebookFull: {
    es: 'En un cuaderno caben {most} grabaciones. Borra alguna de la lista para grabar más.',
    en: 'A notebook holds {most} recordings. Delete one from the list to record more.',
  },
  recording: { es: 'Grabación', en: 'Recording' },
  recordings: { es: 'Tus grabaciones ({count})', en: 'Your recordings ({count})' },
  nameOf: { es: 'Nombre de la grabación {number}', en: 'Name of recording {number}' },
  remove: { es: 'Borrar', en: 'Delete' },
  removeNamed: { es: 'Borrar «{name}»', en: 'Delete “{name}”' },
  removeWhy: {
    es: 'Sus lecturas desaparecerán del cuaderno y no se podrán recuperar.',
    en: 'Its readings will leave the notebook, and cannot be brought back.',
  },
  saveReadings: { es: 'Guardar todas las lecturas', en: 'Save every reading' },
  readingsSheet: { es: 'Lecturas', en: 'Readings' },
  summarySheet: { es: 'Resumen', en: 'Summary' },

  figure: { es: 'Medida', en: 'Measure' },
  sensor: { es: 'Sensor', en: 'Sensor' },
  gamma: { es: 'Lateral, gamma (°)', en: 'Sideways, gamma (°)' },
  beta: { es: 'Adelante y atrás, beta (°)', en: 'Forwards and back, beta (°)' },
  time: { es: 'Tiempo (s)', en: 'Time (s)' },
  lostBefore: { es: 'Lecturas perdidas antes', en: 'Readings lost before' },
  mean: { es: 'Media (°)', en: 'Mean (°)' },
  deviation: { es: 'Desviación típica (°)', en: 'Standard deviation (°)' },
  min: { es: 'Mínimo (°)', en: 'Minimum (°)' },
  max: { es: 'Máximo (°)', en: 'Maximum (°)' },
  range: { es: 'Rango (°)', en: 'Range (°)' },
  drift: { es: 'Deriva (°)', en: 'Drift (°)' },
  length: { es: 'Duración (s)', en: 'Length (s)' },
  count: { es: 'Lecturas', en: 'Readings' },
  rate: { es: 'Lecturas por segundo', en: 'Readings a second' },
  gaps: { es: 'Huecos', en: 'Gaps' },
  lost: { es: 'Lecturas perdidas', en: 'Readings lost' },
  upright: {
    es: 'En «{name}» el sensor estuvo casi vertical: ahí el ángulo lateral es puro ruido.',
    en: 'In “{name}” the sensor was nearly upright: there the sideways angle is pure noise.',
  },
  'face-down': {
    es: 'En «{name}» el sensor estuvo boca abajo o se agitó: el ángulo lateral puede saltar de 180° a −180°, y sus cifras no son de fiar.',
    en: 'In “{name}” the sensor was face down or shaken: the sideways angle may jump from 180° to −180°, and its figures cannot be trusted.',
  },
  simulatedData: {
    es: 'Los datos de la placa simulada los genera el programa: no miden nada real.',
    en: 'The simulated board’s data is made by the program: it measures nothing real.',
  },
  phoneData: {
    es: 'Un móvil filtra su sensor, solo avisa cuando el ángulo cambia y no numera sus lecturas: quieto da muy pocas, y no se pueden contar huecos.',
    en: 'A phone filters its sensor, reports only when the angle changes and does not number its readings: kept still it gives very few, and gaps cannot be counted.',
  },

  practice: { es: 'Sala de prácticas', en: 'Practice room' },
  again: { es: 'Repetir la sala', en: 'Repeat the room' },
  another: { es: 'Otra sala', en: 'Another room' },
  won: { es: '¡Has salido!', en: 'You are out!' },
  yes: { es: 'Sí', en: 'Yes' },
  no: { es: 'No', en: 'No' },
});

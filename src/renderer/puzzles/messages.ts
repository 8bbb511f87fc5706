import { catalogue } from '../../core/text/catalogue';

export const puzzleMessages = catalogue({
  parts: { es: 'Partes de la actividad', en: 'Parts of the activity' },
  done: { es: 'hecho', en: 'done' },
  cell: { es: 'Fila {row}, columna {column}', en: 'Row {row}, column {column}' },
  walls: { es: 'paredes: {sides}', en: 'walls: {sides}' },
  noWalls: { es: 'sin paredes', en: 'no walls' },
  wallKeys: {
    es: 'Con el teclado: las flechas eligen la casilla, y Mayús con una flecha pone o quita esa pared.',
    en: 'By keyboard: the arrows choose the cell, and Shift with an arrow raises or removes that wall.',
  },
  room: { es: 'Sala {code}', en: 'Room {code}' },
  roomHeading: { es: 'Sala', en: 'Room' },
  controls: { es: 'Marcador y mandos', en: 'Score and controls' },
  originals: {
    es: 'Aquí se juega con los programas originales, para poder comparar. Tus cambios siguen guardados.',
    en: 'Here you play with the original programs, so that runs can be compared. Your changes are kept.',
  },
  seconds: { es: '{seconds, number, ::.0} s', en: '{seconds, number, ::.0} s' },
});

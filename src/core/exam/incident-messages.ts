import { catalogue } from '../text/catalogue';

/** Facts, never judgements. Pass `{ amount }`. */
export const incidentMessages = catalogue({
  focusLost: { es: 'La ventana del examen perdió el foco', en: 'The exam’s window lost the focus' },
  focusBack: {
    es: 'La ventana recuperó el foco tras {amount, number} s',
    en: 'The window had the focus back after {amount, number} s',
  },
  fullScreenLeft: { es: 'Se salió de la pantalla completa', en: 'Full screen was left' },
  reloaded: {
    es: 'La página se recargó o se abrió otra vez',
    en: 'The page was reloaded or opened again',
  },
  restarted: {
    es: 'El examen se reanudó tras una interrupción',
    en: 'The exam was resumed after an interruption',
  },
  stationUsed: {
    es: 'Durante la interrupción se salió de la pantalla del examen',
    en: 'The exam’s screen was left during the interruption',
  },
  recordsMissing: {
    es: 'Al reanudar, {amount, plural, one {faltaba # anotación} other {faltaban # anotaciones}} en el diario',
    en: 'On resuming, {amount, plural, one {# record was} other {# records were}} missing from the journal',
  },
  suspended: {
    es: 'El equipo estuvo suspendido o detenido {amount, number} s',
    en: 'The computer was asleep or stalled for {amount, number} s',
  },
  boardLost: { es: 'La micro:bit dejó de enviar datos', en: 'The micro:bit stopped sending' },
  boardBack: { es: 'La micro:bit volvió a enviar datos', en: 'The micro:bit was sending again' },
  saveFailed: { es: 'Falló una de las copias', en: 'One of the copies failed' },
  saveRestored: { es: 'La copia volvió a guardarse', en: 'The copy was being saved again' },
  folderChanged: {
    es: 'Se eligió otra carpeta para la copia',
    en: 'Another folder was chosen for the copy',
  },
  keyboardAllowed: {
    es: 'Código de vigilancia: se permitió el teclado',
    en: 'Invigilator’s code: the keyboard was allowed',
  },
  minutesAdded: {
    es: 'Código de vigilancia: {amount, number} min más',
    en: 'Invigilator’s code: {amount, number} more min',
  },
  released: {
    es: 'Código de vigilancia: el examen se dejó en pausa',
    en: 'Invigilator’s code: the exam was paused',
  },
  wrongCode: {
    es: 'Se escribió un código de vigilancia incorrecto',
    en: 'A wrong invigilator’s code was typed',
  },
});

import { catalogue } from '../../core/text/catalogue';

/** Once the clock has stopped. */
export const endingMessages = catalogue({
  sealing: { es: 'Entregando…', en: 'Handing in…' },
  sealingLead: { es: 'No saques el pendrive todavía.', en: 'Do not pull the pendrive out yet.' },
  handedIn: { es: 'Examen entregado', en: 'Exam handed in' },
  notSaved: { es: 'Falta guardar la entrega', en: 'The result has yet to be saved' },
  timeUp: {
    es: 'Se acabó el tiempo. Cuenta todo lo que habías respondido.',
    en: 'The time is up. Everything that you had answered counts.',
  },
  again: {
    es: 'Este examen ya estaba entregado y no se puede cambiar.',
    en: 'This exam had been handed in already, and cannot be changed.',
  },
  receipt: { es: 'Recibo', en: 'Receipt' },
  copyReceipt: {
    es: 'Cópialo en tu papeleta, junto al código de intento ({attempt}), y entrégala.',
    en: 'Copy it onto your slip, beside the attempt code ({attempt}), and hand the slip in.',
  },
  download: { es: 'Descargar la entrega', en: 'Download the result' },
  free: { es: 'Dejar el puesto libre', en: 'Free the station' },
  freeAnyway: { es: 'Salir de todos modos', en: 'Leave anyway' },
  freeWhy: {
    es: 'La entrega no está en ninguna carpeta. Si no la has descargado, pueden perderse respuestas.',
    en: 'The result is in no folder. Unless you have downloaded it, answers may be lost.',
  },
  marks: { es: 'Resultado de la práctica', en: 'Your practice result' },
  mark: { es: 'Nota', en: 'Mark' },
  outOfTen: { es: '{mark} sobre 10', en: '{mark} out of 10' },
  markHint: {
    es: 'Sin contar la pregunta abierta, que en el examen corrige una persona.',
    en: 'It leaves out the open question, which a person marks in the exam.',
  },
  another: { es: 'Practicar otra vez', en: 'Practise again' },
  done: { es: 'Terminar', en: 'Finish' },
  right: { es: 'Bien', en: 'Right' },
  wrong: { es: 'Mal', en: 'Wrong' },
  blank: { es: 'En blanco', en: 'Blank' },
  share: {
    es: '{share, number, percent} de los puntos',
    en: '{share, number, percent} of the points',
  },
  compare: { es: 'Compárala tú', en: 'Check it yourself' },
  yours: { es: 'Tu respuesta', en: 'Your answer' },
  mistake: { es: 'Suele elegirla quien…', en: 'Often chosen by someone who…' },
  solution: { es: 'Solución', en: 'Solution' },
  walked: {
    es: 'Avanzaste {advanced} de los {shortest} pasos del camino, con {strayed, plural, one {# casilla} other {# casillas}} de desvío.',
    en: 'You came {advanced} of the way’s {shortest} steps, and strayed by {strayed, plural, one {# cell} other {# cells}}.',
  },
});

import { diskProblems } from '../files/disk-messages';
import { catalogue } from '../text/catalogue';

export const markingProblems = catalogue({
  ...diskProblems,
  wrongPassword: {
    es: 'Esa no es la contraseña de este archivo de corrección. Mira las mayúsculas y vuelve a probar.',
    en: 'That is not this marking file’s password. Check the capitals and try again.',
  },
  markingDamaged: {
    es: 'Este archivo está dañado, o no es un archivo de corrección (.correccion). Abre su copia de seguridad.',
    en: 'This file is damaged, or is not a marking file (.correccion). Open its backup.',
  },
  markingNewer: {
    es: 'Este archivo de corrección es de una versión más nueva del programa. Actualízalo para abrirlo.',
    en: 'This marking file is from a newer version of the program. Update it to open the file.',
  },
  amongStations: {
    es: 'El archivo de corrección lleva los nombres y las respuestas, y no puede ir en la carpeta de los equipos. Elige una carpeta solo tuya.',
    en: 'The marking file holds the names and the answers, and may not go in the stations’ folder. Choose a folder of your own.',
  },
  sameFolder: {
    es: 'Ahí está ya el original. Elige otra carpeta, mejor en otro disco o pendrive.',
    en: 'The original is already there. Choose another folder, best on another disk or pendrive.',
  },
  changedElsewhere: {
    es: 'Otra ventana u otro equipo ha cambiado el archivo de corrección, y no se ha sobrescrito. Ciérralo y ábrelo de nuevo, o guarda tus cambios en otra carpeta.',
    en: 'Another window or computer has changed the marking file, and it was not overwritten. Close it and open it again, or save your changes in another folder.',
  },
  tooManyFiles: {
    es: '«{path}» tiene demasiados archivos para revisarla entera. Elige la carpeta del examen.',
    en: '“{path}” holds too many files to go through. Choose the exam’s own folder.',
  },
  examFull: {
    es: 'Este examen no admite más turnos ni más papeletas. Prepara uno nuevo.',
    en: 'This exam has no room for more shifts or slips. Prepare a new one.',
  },
  closed: {
    es: 'El archivo de corrección ya no está abierto. Ciérralo aquí y ábrelo de nuevo.',
    en: 'The marking file is no longer open. Close it here and open it again.',
  },
  noAnswer: {
    es: 'La estación no responde. Comprueba que sigue en marcha y vuelve a intentarlo.',
    en: 'The station does not answer. Check that it is still running and try again.',
  },
});

export type MarkingProblem = keyof typeof markingProblems;

/** What each file is, in a word. */
export const fileStatusNames = catalogue({
  sound: { es: 'Correcto', en: 'Sound' },
  renamed: { es: 'Renombrado', en: 'Renamed' },
  repeated: { es: 'Repetido', en: 'Repeated' },
  rival: { es: 'Entrega doble', en: 'Handed in twice' },
  journal: { es: 'Recuperado', en: 'Recovered' },
  cut: { es: 'Cortado', en: 'Cut short' },
  edited: { es: 'Modificado', en: 'Edited' },
  unknownSeat: { es: 'De un turno desconocido', en: 'From an unknown shift' },
  foreign: { es: 'De otro examen', en: 'From another exam' },
  damaged: { es: 'Dañado', en: 'Damaged' },
  newer: { es: 'De una versión posterior', en: 'From a later version' },
  unreadable: { es: 'Ilegible', en: 'Unreadable' },
});

export const fileStatusSentences = catalogue({
  sound: { es: 'Es la entrega de {name}.', en: 'It is the result of {name}.' },
  renamed: {
    es: 'Por dentro es la entrega de {name}, y cuenta como suya.',
    en: 'Inside, it is the result of {name}, and counts as theirs.',
  },
  repeated: {
    es: 'Es una copia exacta de la entrega de {name}, que cuenta una sola vez.',
    en: 'It is an exact copy of the result of {name}, which counts once.',
  },
  rival: {
    es: 'Hay entregas distintas con la papeleta de {name}. Su recibo en papel dice cuál vale.',
    en: 'There are different results for the slip of {name}. The receipt on paper says which counts.',
  },
  journal: {
    es: 'No hay entrega válida de {name}: sus respuestas se han sacado de este diario.',
    en: 'There is no sound result for {name}: the answers were taken from this journal.',
  },
  cut: {
    es: 'Le falta el final, y no cuenta. En el equipo donde se hizo queda otra copia.',
    en: 'Its end is missing, and it does not count. The computer where it was sat has another copy.',
  },
  edited: {
    es: 'Su contenido no es el que se selló, y no cuenta. En el equipo donde se hizo queda otra copia.',
    en: 'Its content is not what was sealed, and it does not count. The computer where it was sat has another copy.',
  },
  unknownSeat: {
    es: 'Su papeleta no está en este archivo de corrección. Si añadiste un turno, abre el archivo más reciente.',
    en: 'Its slip is not in this marking file. If you added a shift, open the latest file.',
  },
  foreign: {
    es: 'Se abre con el archivo de corrección de su propio examen.',
    en: 'It opens with the marking file of its own exam.',
  },
  damaged: {
    es: 'No contiene una entrega que se pueda leer, y no cuenta.',
    en: 'It holds no result that can be read, and does not count.',
  },
  newer: {
    es: 'Actualiza el programa para corregirlo.',
    en: 'Update the program to mark it.',
  },
  unreadable: {
    es: 'El disco no deja leerlo. Revisa los permisos o cópialo otra vez.',
    en: 'The disk will not let it be read. Check its permissions or copy it again.',
  },
  named: {
    es: 'El nombre del archivo corresponde a {name}.',
    en: 'The file’s name points to {name}.',
  },
});

export const markMessages = catalogue({
  number: { es: 'N.º', en: 'No.' },
  pupil: { es: 'Alumno/a', en: 'Pupil' },
  criterion: { es: 'Criterio {code}', en: 'Criterion {code}' },
  overall: { es: 'Nota', en: 'Mark' },
  remarks: { es: 'Observaciones', en: 'Remarks' },
  absent: { es: 'Sin entrega', en: 'No result' },
  undecided: { es: 'Varias entregas: falta elegir', en: 'Several results: none chosen' },
  provisional: {
    es: 'Provisional: {count} sin corregir',
    en: 'Provisional: {count} not marked',
  },
  several: { es: 'Cuenta una de sus {count} entregas', en: 'One of {count} results counts' },
  overridden: { es: 'Nota cambiada a mano', en: 'Mark changed by hand' },
  paper: { es: 'En papel', en: 'On paper' },
  journal: { es: 'Recuperado del diario', en: 'Recovered from the journal' },
  resit: { es: 'Turno posterior', en: 'Later shift' },
  handedIn: { es: 'Entregó', en: 'Handed in' },
  timeUp: { es: 'Se acabó el tiempo', en: 'Time ran out' },
  unfinished: { es: 'No llegó a entregar', en: 'Never handed in' },
  marksTab: { es: 'Notas', en: 'Marks' },
  itemsTab: { es: 'Preguntas', en: 'Items' },
  resultsTab: { es: 'Entregas', en: 'Results' },
  changesTab: { es: 'Cambios', en: 'Changes' },
  itemTitle: {
    es: '{number}. {kind} ({voided, select, true {anulada} other {sobre {points, number}}})',
    en: '{number}. {kind} ({voided, select, true {voided} other {out of {points, number}}})',
  },
  shift: { es: 'Turno', en: 'Shift' },
  attempt: { es: 'Código de intento', en: 'Attempt code' },
  receipt: { es: 'Recibo', en: 'Receipt' },
  ending: { es: 'Final', en: 'Ending' },
  incidents: { es: 'Incidencias', en: 'Incidents' },
  item: { es: 'Pregunta', en: 'Item' },
  before: { es: 'Antes', en: 'Before' },
  after: { es: 'Después', en: 'After' },
  reason: { es: 'Motivo', en: 'Reason' },
  voidedForAll: { es: 'Anulada para toda la clase', en: 'Voided for the whole class' },
});

import { catalogue } from '../../../core/text/catalogue';

export const printMessages = catalogue({
  slips: { es: 'Papeletas', en: 'Slips' },
  guide: { es: 'Hoja del profesorado', en: 'Teacher’s sheet' },
  paper: { es: 'Examen en papel', en: 'Paper exam' },
  solutions: { es: 'Soluciones', en: 'Answer key' },
  feedback: { es: 'Hojas de resultados', en: 'Feedback sheets' },
  which: { es: 'Qué se imprime', en: 'What to print' },
  allShifts: { es: 'Todos los turnos', en: 'All shifts' },
  wholeClass: { es: 'Toda la clase', en: 'The whole class' },
  allModels: { es: 'Todos los modelos', en: 'All models' },
  model: { es: 'Modelo {letter}', en: 'Model {letter}' },

  yourCode: { es: 'Tu código', en: 'Your code' },
  attempt: { es: 'Intento', en: 'Attempt' },
  receipt: { es: 'Recibo', en: 'Receipt' },
  slipHow: {
    es: 'Copia el intento al empezar y el recibo al acabar, y devuélvela.',
    en: 'Copy the attempt first and the receipt last, and hand this back.',
  },

  secret: {
    es: 'Reservada: quien la lea puede abrir el examen antes de tiempo.',
    en: 'Confidential: whoever reads it can open the exam early.',
  },
  phrase: { es: 'Frase de inicio', en: 'Start phrase' },
  invigilatorCode: { es: 'Código de vigilancia', en: 'Invigilator’s code' },
  minutes: { es: 'Minutos', en: 'Minutes' },
  slipCode: { es: 'Código de la papeleta', en: 'Slip code' },
  computer: { es: 'Equipo', en: 'Computer' },
  stepOpen: {
    es: 'En cada equipo: «Examen», «Abrir la carpeta del examen». Reparte las papeletas.',
    en: 'On each computer: “Exam”, then open the exam’s folder. Hand out the slips.',
  },
  stepPhrase: {
    es: 'Escribe la frase en la pizarra cuando todos estén sentados, y bórrala antes del turno siguiente.',
    en: 'Write the phrase on the board once all are seated, and rub it out before the next shift.',
  },
  stepTrouble: {
    es: 'Si un equipo falla, se sigue en ese o en otro con la misma frase y papeleta. El código de vigilancia (botón «Profesorado») permite el teclado, añade minutos o pausa.',
    en: 'If a computer fails, the pupil goes on there or on another with the same phrase and slip. The invigilator’s code allows the keyboard, adds minutes or pauses.',
  },
  stepCollect: {
    es: 'Recoge cada papeleta con su recibo copiado.',
    en: 'Collect each slip with its receipt copied onto it.',
  },

  name: { es: 'Apellidos y nombre', en: 'Name' },
  group: { es: 'Grupo', en: 'Group' },
  paperHow: {
    es: 'Tienes {minutes} minutos. Rodea una sola letra en cada pregunta de opciones; los fallos no restan.',
    en: 'You have {minutes} minutes. Circle one letter in each choice item; wrong answers take nothing off.',
  },
  worth: {
    es: '{points, plural, one {# punto} other {# puntos}}',
    en: '{points, plural, one {# point} other {# points}}',
  },
  item: { es: 'Pregunta', en: 'Item' },
  points: { es: 'Puntos', en: 'Points' },
  criteria: { es: 'Criterios', en: 'Criteria' },
  solution: { es: 'Solución', en: 'Solution' },
  walkScale: {
    es: 'La mitad de los puntos, según cuánto avance por este camino; la otra mitad, si llega a la salida sin meterse en otros pasillos.',
    en: 'Half the points for how far the line gets along this way; the other half for reaching the exit without entering other corridors.',
  },
  enterHow: {
    es: 'Para pasar las respuestas: «Corregir», abre al alumno y pulsa «Anotar un examen en papel».',
    en: 'To enter the answers: “Mark”, open the pupil and press “Enter a paper exam”.',
  },

  outOfTen: { es: '{mark} sobre 10', en: '{mark} out of 10' },
  yourAnswer: { es: 'Tu respuesta', en: 'Your answer' },
  toReview: { es: 'Corrección', en: 'Correction' },
  rightOne: { es: 'Era la {answer}', en: 'Right answer: {answer}' },
  likelyMistake: { es: 'Error probable: «{mistake}».', en: 'Likely mistake: “{mistake}”.' },
  right: { es: 'Correcta', en: 'Right' },
});

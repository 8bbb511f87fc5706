import { catalogue } from '../../../core/text/catalogue';

export const materialMessages = catalogue({
  examSaved: {
    es: '{file} está en {path}. El día del examen, cada equipo abre esa carpeta desde «Examen».',
    en: '{file} is in {path}. On exam day, each station opens that folder from “Exam”.',
  },
  examNotSaved: {
    es: '{file} no se ha podido guardar. El examen no se ha perdido: guárdalo otra vez.',
    en: '{file} could not be saved. The exam is not lost: save it again.',
  },
  examAway: {
    es: '{file} no está ahora donde se guardó. Conecta ese pendrive o, si lo necesitas, guárdalo otra vez.',
    en: '{file} is not where it was saved just now. Connect that pendrive or, if you need the file, save it again.',
  },
  saveExamAgain: { es: 'Guardar el examen en otra carpeta', en: 'Save the exam in another folder' },
  markingSaved: { es: 'Tu archivo de corrección es {path}', en: 'Your marking file is {path}' },
  toPrint: { es: 'Para imprimir', en: 'To print' },
  slips: {
    es: 'Una por alumno, con su código y sitio para el recibo. Recórtalas.',
    en: 'One for each pupil, with their code and room for the receipt. Cut them apart.',
  },
  guide: {
    es: 'La frase y el código de vigilancia de cada turno. No la dejes a la vista.',
    en: 'Each shift’s phrase and invigilator’s code. Keep it out of sight.',
  },
  paper: {
    es: 'Para un equipo averiado, o para el turno que espera. Hay cuatro modelos.',
    en: 'For a dead computer, or for the shift that waits. There are four models.',
  },
  solutions: {
    es: 'Las respuestas de cada modelo en papel.',
    en: 'The answers to each paper model.',
  },
  showPhrases: {
    es: 'Ver las frases de inicio (apaga antes el proyector)',
    en: 'Show the start phrases (switch the projector off first)',
  },
  afterwards: { es: 'Después', en: 'Afterwards' },
  goMark: { es: 'Corregir este examen', en: 'Mark this exam' },
  reuse: { es: 'Usar estas preguntas con otro grupo', en: 'Use these items with another group' },
  resit: { es: 'Añadir un turno o una recuperación', en: 'Add a shift or a resit' },
  resitHow: {
    es: 'Marca a quienes lo harán. Tendrán papeleta, frase y preguntas nuevas. Si alguien entrega dos veces cuenta la última, salvo que elijas otra al corregir.',
    en: 'Tick those who will sit it. They get new slips, a new phrase and new items. If somebody hands in twice the later counts, unless you choose the other when marking.',
  },
  newcomers: {
    es: 'Alumnos que no estaban en la lista, uno por línea',
    en: 'Pupils who were not in the list, one to a line',
  },
  createResit: {
    es: '{count, plural, =0 {Marca al menos a una persona} one {Crear el turno para # alumno} other {Crear el turno para # alumnos}}',
    en: '{count, plural, =0 {Tick at least one pupil} one {Create the shift for # pupil} other {Create the shift for # pupils}}',
  },
  key: { es: 'Abrir las entregas sin este programa', en: 'Open the results without this program' },
  keyWhy: {
    es: 'Las entregas son archivos age. Con tu clave privada se leen así: age -d -i clave-{id}.txt entrega.age. La clave se guarda sin contraseña: bórrala al terminar.',
    en: 'Results are age files. With your private key they are read like this: age -d -i clave-{id}.txt result.age. The key is saved with no password: delete it afterwards.',
  },
  saveKey: { es: 'Guardar la clave privada', en: 'Save the private key' },
});

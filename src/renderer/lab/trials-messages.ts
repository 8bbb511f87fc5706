import { catalogue } from '../../core/text/catalogue';
import { labMessages } from './messages';

export const trialsMessages = catalogue({
  ...labMessages,
  title: { es: '¿Qué umbral prefieres de verdad?', en: 'Which threshold do you really prefer?' },
  lead: {
    es: 'Ya te han dicho cuál es «el bueno», y eso influye. Por eso jugarás {count} salas cortas, cada una con un umbral secreto y en un orden al azar.',
    en: 'You have been told which is “the right one”, and that sways you. So you will play {count} short rooms, each with a secret threshold, in a random order.',
  },
  stepTrials: {
    es: 'Juega y puntúa los {count} ensayos.',
    en: 'Play and rate the {count} trials.',
  },
  stepPrefer: {
    es: 'Elige tu preferido antes de ver los umbrales.',
    en: 'Choose your favourite before you see the thresholds.',
  },
  who: { es: 'Quién juega', en: 'Who is playing' },
  pupil: { es: 'Persona {pupil}', en: 'Person {pupil}' },
  pupilDone: { es: 'Persona {pupil} (repetir)', en: 'Person {pupil} (again)' },
  whoHint: {
    es: 'Si compartís cuaderno, cada persona hace los suyos. Se guarda un resultado por persona, sin su nombre; repetir sustituye el anterior.',
    en: 'If you share a notebook, each person does their own. One result is kept for each, without their name; repeating replaces it.',
  },
  begin: { es: 'Empezar los ensayos', en: 'Begin the trials' },
  abandon: { es: 'Abandonar los ensayos', en: 'Abandon the trials' },
  trialOf: {
    es: 'Ensayo {letter}: {number} de {count}',
    en: 'Trial {letter}: {number} of {count}',
  },
  grip: {
    es: 'Sujeta el sensor a tu gusto. Al pulsar Jugar, esa postura será el cero.',
    en: 'Hold the sensor as you like. When you press Play, that grip becomes the zero.',
  },
  play: { es: 'Jugar', en: 'Play' },
  steer: { es: 'Lleva al lince a la salida inclinando.', en: 'Tilt the lynx to the exit.' },
  giveUp: { es: 'No puedo con este', en: 'I cannot manage this one' },
  rate: { es: '¿Cómo de cómodo ha sido?', en: 'How comfortable was that?' },
  rating: {
    es: '{rating, select, 1 {Fatal} 2 {Mal} 3 {Regular} 4 {Bien} other {Genial}}',
    en: '{rating, select, 1 {Awful} 2 {Poor} 3 {Fair} 4 {Good} other {Great}}',
  },
  prefer: { es: '¿Con cuál te quedas?', en: 'Which would you keep?' },
  preferHint: {
    es: 'Los umbrales se revelan en cuanto elijas.',
    en: 'The thresholds are revealed as soon as you choose.',
  },
  option: {
    es: 'Ensayo {letter}: {rating} de {best}',
    en: 'Trial {letter}: {rating} out of {best}',
  },
  preferred: {
    es: 'Persona {pupil}: a ciegas, has preferido un umbral de {threshold, number}°.',
    en: 'Person {pupil}: blind, you preferred a threshold of {threshold, number}°.',
  },
  simulatedResult: { es: 'Hecho con la placa simulada.', en: 'Done with the simulated board.' },
  ratings: { es: 'Notas de la persona {pupil}', en: 'Ratings by person {pupil}' },
  trials: { es: 'Ensayos de la persona {pupil}', en: 'Trials of person {pupil}' },
  trial: { es: 'Ensayo', en: 'Trial' },
  thresholdColumn: { es: 'Umbral (°)', en: 'Threshold (°)' },
  comfortColumn: { es: 'Comodidad (1 a 5)', en: 'Comfort (1 to 5)' },
  bumps: { es: 'Choques', en: 'Bumps' },
  finished: { es: 'Terminado', en: 'Finished' },
  pool: {
    es: 'Ver el umbral que prefiere la clase',
    en: 'See the threshold that the class prefers',
  },
});

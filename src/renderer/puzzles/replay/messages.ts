import { catalogue } from '../../../core/text/catalogue';

export const replayMessages = catalogue({
  play: { es: 'Reproducir', en: 'Play' },
  pause: { es: 'Pausa', en: 'Pause' },
  start: { es: 'Al principio', en: 'To the start' },
  end: { es: 'Al final', en: 'To the end' },
  moment: { es: 'Momento', en: 'Moment' },
  stepOf: {
    es: 'Paso {step, number} de {last, number}',
    en: 'Step {step, number} of {last, number}',
  },
  you: { es: 'Tu partida', en: 'Your run' },
  robot: { es: 'El robot de la mano derecha', en: 'The right-hand robot' },
  score: {
    es: '{steps, plural, one {# paso} other {# pasos}} · eficiencia {efficiency}\u00a0%',
    en: '{steps, plural, one {# step} other {# steps}} · efficiency {efficiency}%',
  },
  unfinished: {
    es: '{steps, plural, one {# paso} other {# pasos}} · no llega a la salida',
    en: '{steps, plural, one {# step} other {# steps}} · does not reach the exit',
  },
  forks: { es: 'Bifurcaciones', en: 'Forks' },
  tally: {
    es: '{deducible, plural, one {# deducible} other {# deducibles}} (círculos) y {guesses} a ciegas (rombos).',
    en: '{deducible} deducible (circles) and {guesses, plural, one {# guess} other {# guesses}} (diamonds).',
  },
  noForks: {
    es: 'En esta partida no has tenido que elegir camino.',
    en: 'In this run you never had to choose a way.',
  },
  choose: {
    es: 'Elige una para ver lo que se sabía en ese momento.',
    en: 'Choose one to see what could be known at that moment.',
  },
  deducible: { es: 'Deducible', en: 'Deducible' },
  guessed: { es: 'A ciegas', en: 'A guess' },
  hit: { es: 'acierto', en: 'right' },
  miss: { es: 'fallo', en: 'wrong' },
  took: {
    es: 'Paso {step, number}. Elegiste: {taken}.',
    en: 'Step {step, number}. You chose: {taken}.',
  },
  sight: {
    es: 'Con las paredes que se veían solo quedaba un camino: {ways}.',
    en: 'The walls in sight left only one way: {ways}.',
  },
  trail: {
    es: 'No se veía adónde iba cada camino, pero se podía saber que el bueno era este: {ways}.',
    en: 'You could not see where each way went, but you could know that the right one was: {ways}.',
  },
  lost: {
    es: 'Se podía saber que ninguno de los caminos nuevos servía: había que dar la vuelta.',
    en: 'You could know that none of the new ways would do: the thing to do was turn back.',
  },
  guess: {
    es: 'Ni las paredes ni tu rastro decidían entre estos caminos: {ways}.',
    en: 'Neither the walls nor your trail decided between these ways: {ways}.',
  },
  how: { es: '¿Cómo se podía saber?', en: 'How could I know?' },
  because: {
    es: 'Tu rastro y el borde encierran la zona rayada. Como no hay bucles, para salir de ella hay que volver por donde se entró.',
    en: 'Your trail and the border enclose the striped region. With no loops, the only way out of it is back the way you came.',
  },
  noneCutOff: {
    es: 'Prolonga cada camino con la vista: sin cruzar tu rastro ni juntarse con otro, no todos pueden llegar.',
    en: 'Follow each way on by eye: without crossing your trail or joining another, not all of them can get there.',
  },
});

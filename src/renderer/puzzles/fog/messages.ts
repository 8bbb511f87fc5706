import { catalogue } from '../../../core/text/catalogue';

export const fogMessages = catalogue({
  title: { es: 'Perfecto entre la niebla', en: 'Perfect in the fog' },
  playName: { es: 'Juega', en: 'Play' },
  reviewName: { es: 'Repasa', en: 'Review' },
  ruleName: { es: 'Descubre la regla', en: 'Find the rule' },
  goal: {
    es: 'Llega a la salida con un 100 % de eficiencia, a la primera y viendo solo a tres casillas. No hace falta suerte: hay una manera de no fallar nunca.',
    en: 'Reach the exit with 100% efficiency, first time and seeing only three cells away. It takes no luck: there is a way never to go wrong.',
  },
  primGoal: {
    es: 'Esta sala está hecha con otro algoritmo. ¿Sigue valiendo tu regla? El reto solo cuenta en las salas hechas en profundidad.',
    en: 'This room was made by another algorithm. Does your rule still hold? The reto only counts in depth-first rooms.',
  },
  algorithm: { es: 'Algoritmo de la sala', en: 'The room’s algorithm' },
  another: { es: 'Otra sala', en: 'Another room' },
  giveUp: { es: 'Rendirme y repasar', en: 'Give up and review' },
  review: { es: 'Repasar las bifurcaciones', en: 'Review the forks' },
  perfect: { es: '¡100 %! Reto superado.', en: '100%! Reto passed.' },
  luckyPerfect: {
    es: '¡100 %! Mira en el repaso cuánto ha sido suerte.',
    en: '100%! See in the review how much of it was luck.',
  },
  imperfect: {
    es: 'Has salido con {extra, plural, one {# paso} other {# pasos}} de más. Repasa dónde podías haberlo sabido.',
    en: 'You got out with {extra, plural, one {# step} other {# steps}} too many. Review where you could have known.',
  },
  nothingToReview: {
    es: 'Aquí verás tu última partida con niebla, cuando llegues a la salida o te rindas.',
    en: 'Your last run in the fog will be here, once you reach the exit or give up.',
  },
  rule: { es: 'Mi regla para no fallar', en: 'My rule for never going wrong' },
  hints: { es: 'Pistas', en: 'Hints' },
  hintsLead: {
    es: 'Pídelas de una en una, y vuelve a jugar después de cada pista.',
    en: 'Ask for them one at a time, and play again after each.',
  },
  nextHint: { es: 'Ver una pista', en: 'Show a hint' },
  lastHint: { es: 'Ver la regla', en: 'Show the rule' },
  hint1: {
    es: 'La niebla tapa las paredes, pero hay dos cosas que ves siempre. ¿Cuáles?',
    en: 'The fog hides the walls, but there are two things that you always see. Which?',
  },
  hint2: {
    es: 'En estas salas no hay bucles: ningún pasillo nuevo puede cruzar tu rastro. ¿Qué pasa cuando el rastro toca el borde?',
    en: 'These rooms have no loops: no new corridor can cross your trail. What happens when the trail touches the border?',
  },
  hint3: {
    es: 'La regla: no entres nunca en una zona que tu rastro haya dejado separada de la salida. Al excavar en profundidad, cada rama llena toda su zona antes de volver atrás, así que en cada bifurcación solo un camino queda del lado de la salida.',
    en: 'The rule: never enter a region that your trail has cut off from the exit. In depth-first carving each branch fills its whole region before backing up, so at every fork only one way is on the exit’s side.',
  },
  trial: { es: '¿Suerte o regla?', en: 'Luck or rule?' },
  trialLead: {
    es: 'Tres jugadores recorren {rooms} salas de cada tipo y, cuando dudan, lo echan a suertes. ¿Qué probabilidad tiene cada uno de hacer un 100 %?',
    en: 'Three players go through {rooms} rooms of each kind, and toss a coin when in doubt. What is each one’s chance of scoring 100%?',
  },
  runTrial: { es: 'Calcularlo', en: 'Work it out' },
  working: { es: 'Salas recorridas', en: 'Rooms gone through' },
  player: { es: 'Jugador', en: 'Player' },
  options: { es: 'Elige al azar', en: 'Chooses at random' },
  bySight: { es: 'Evita los callejones que ve', en: 'Avoids the dead ends in sight' },
  byTrail: { es: 'Además, sigue la regla', en: 'Also follows the rule' },
  under: { es: 'menos del 0,1\u00a0%', en: 'under 0.1%' },
  moral: {
    es: 'La regla no sale de la niebla, sino de cómo se excavó la sala: con otro algoritmo deja de bastar.',
    en: 'The rule comes from how the room was carved, not from the fog: with another algorithm it is no longer enough.',
  },
});

import { catalogue } from '../text/catalogue';

const WALL_VALUES = {
  es: 'Las paredes valen 1, 2, 4 y 8, empezando por la de arriba y siguiendo las agujas del reloj.',
  en: 'Walls are worth 1, 2, 4 and 8, starting at the top and going clockwise.',
};
const DIG = {
  es: 'crearLaberinto va a medias. Mira las vecinas en este orden: arriba, derecha, abajo, izquierda. Para cada casilla que abre gasta un número, y elige con Math.floor(número * opciones.length).',
  en: 'crearLaberinto is half done. It looks at the neighbours in this order: up, right, down, left. It uses one number for each cell that it opens, and chooses with Math.floor(number * opciones.length).',
};

export const questionMessages = catalogue({
  walls: {
    es: `${WALL_VALUES.es} ¿Qué paredes tiene una casilla que vale {cell}?`,
    en: `${WALL_VALUES.en} Which walls does a cell worth {cell} have?`,
  },
  number: {
    es: `${WALL_VALUES.es} ¿Cuánto vale una casilla que solo tiene estas paredes: {walls}?`,
    en: `${WALL_VALUES.en} What is a cell worth that has only these walls: {walls}?`,
  },
  mask: {
    es: 'La variable casilla vale {cell}. ¿Cuánto vale casilla & {mask}?',
    en: 'The variable casilla is {cell}. What is casilla & {mask}?',
  },
  carving: {
    es: `${DIG.es} ¿Qué tres casillas abre a continuación, y en qué orden?`,
    en: `${DIG.en} Which three cells does it open next, and in what order?`,
  },
  stack: {
    es: `${DIG.es} ¿Cómo queda la pila, del fondo a la cima, justo después de abrir tres casillas más?`,
    en: `${DIG.en} What is on the stack, from bottom to top, just after three more cells are opened?`,
  },
  queue: {
    es: 'La Gata busca en anchura desde {from} hasta la salida, {exit}. Mira las vecinas en este orden: arriba, derecha, abajo, izquierda. ¿Cuáles son las {count} primeras casillas que salen de la cola?',
    en: 'La Gata searches breadth-first from {from} to the exit, {exit}. She looks at the neighbours in this order: up, right, down, left. Which are the first {count} cells to leave the queue?',
  },
  tilt: {
    es: 'Un gamma positivo inclina hacia la derecha, y un beta positivo, hacia abajo. Con esta lectura, este cero y UMBRAL = {threshold}, ¿qué responde inclinacion?',
    en: 'A positive gamma tilts to the right, and a positive beta downwards. With this reading, this zero and UMBRAL = {threshold}, what does inclinacion answer?',
  },
  efficiency: {
    es: 'El camino más corto de una sala tiene {shortest} pasos. El lince ha salido tras {steps} pasos y, aparte, {bumps} choques. ¿Qué eficiencia ha logrado?',
    en: 'The shortest path through a room is {shortest} steps. The lynx got out after {steps} steps and, besides them, {bumps} bumps. What was its efficiency?',
  },
  growth: {
    es: 'En las salas de lado {side}, La Gata examina de media unas {examined} casillas. ¿Cuántas examinará, más o menos, en las de lado {largerSide}?',
    en: 'In rooms of side {side}, La Gata examines about {examined} cells on average. Roughly how many will she examine in rooms of side {largerSide}?',
  },
  threshold: {
    es: 'Alguien sostiene la placa intentando no moverla. Estas son sus lecturas de gamma, en grados y con el cero ya restado; beta no cambia. ¿Cuál es el menor UMBRAL entero con el que ninguna de ellas mueve al lince?',
    en: 'Someone holds the board, trying to keep it still. These are its gamma readings, in degrees and with the zero already subtracted; beta does not change. What is the lowest whole UMBRAL at which none of them moves the lynx?',
  },
  walk: {
    es: 'Lleva al lince hasta la salida sin meterte en callejones. No puntúan la rapidez ni los choques, y pasarse una casilla no resta.',
    en: 'Take the lynx to the exit without going down dead ends. Speed and bumps are not marked, and overshooting by one cell costs nothing.',
  },
  walkOnPaper: {
    es: 'Dibuja el camino más corto desde el lince hasta la salida.',
    en: 'Draw the shortest path from the lynx to the exit.',
  },
  walkAnswer: { es: '{steps} pasos: {route}', en: '{steps} steps: {route}' },
  noMove: { es: 'null (no se mueve)', en: 'null (it does not move)' },
  percent: { es: '{value, number} %', en: '{value, number} %' },
  degrees: { es: '{value, number}°', en: '{value, number}°' },
  cells: { es: 'Unas {value, number}', en: 'About {value, number}' },
});

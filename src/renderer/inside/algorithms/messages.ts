import { catalogue } from '../../../core/text/catalogue';

export const comparisonMessages = catalogue({
  title: { es: 'Cada algoritmo deja su huella', en: 'Each algorithm leaves its mark' },
  lead: {
    es: 'Todos hacen laberintos perfectos, pero no se parecen. Un solo laberinto engaña, así que se miden muchos.',
    en: 'They all make perfect mazes, but not alike. A single maze misleads, so many are measured.',
  },
  size: { es: 'Lado', en: 'Side' },
  seeds: { es: 'Semillas', en: 'Seeds' },
  own: { es: 'El tuyo', en: 'Yours' },
  noOwn: {
    es: 'Cuando apliques tu propio crearLaberinto, aparecerá aquí con los demás.',
    en: 'Once you apply your own crearLaberinto, it will appear here with the others.',
  },
  writeOwn: { es: 'Escribe tu generador', en: 'Write your generator' },
  measuring: { es: 'Midiendo laberintos…', en: 'Measuring mazes…' },
  example: { es: 'Laberinto de ejemplo: {name}', en: 'Example maze: {name}' },
  play: { es: 'Jugar', en: 'Play' },
  playIt: { es: 'Jugar: {name}', en: 'Play: {name}' },
  means: {
    es: 'Medias de {seeds} laberintos de {size} × {size}',
    en: 'Means of {seeds} mazes of {size} × {size}',
  },
  algorithm: { es: 'Algoritmo', en: 'Algorithm' },
  seed: { es: 'Semilla', en: 'Seed' },
  deadEnds: { es: 'Callejones sin salida (% de casillas)', en: 'Dead ends (% of cells)' },
  path: { es: 'Camino más corto (pasos)', en: 'Shortest way (steps)' },
  examined: { es: 'Casillas que examina La Gata', en: 'Cells that La Gata examines' },
  deadEndsChart: { es: 'Callejones sin salida', en: 'Dead ends' },
  pathChart: { es: 'Longitud del camino', en: 'Length of the way' },
  oneMaze: { es: 'Un laberinto', en: 'One maze' },
  mean: { es: 'Media', en: 'Mean' },
  unsolvable: {
    es: '{count, plural, one {Uno de tus laberintos no tiene} other {# de tus laberintos no tienen}} camino hasta la salida. La media del camino solo cuenta los demás.',
    en: '{count, plural, one {One of your mazes has} other {# of your mazes have}} no way to the exit. The mean of the way counts only the others.',
  },
});

export const methodMessages = catalogue({
  'depth-first': {
    es: 'Avanza hasta atascarse y retrocede.',
    en: 'Goes on until it is stuck, then backs up.',
  },
  prim: {
    es: 'Crece por un punto cualquiera de su orilla.',
    en: 'Grows at any point of its edge.',
  },
  kruskal: {
    es: 'Tira paredes al azar si separan dos zonas.',
    en: 'Removes random walls that part two regions.',
  },
  wilson: {
    es: 'Pasea al azar y borra las vueltas.',
    en: 'Wanders at random and erases the loops.',
  },
  'binary-tree': {
    es: 'Cada casilla abre arriba o a la derecha.',
    en: 'Each cell opens upwards or to the right.',
  },
  own: { es: 'El crearLaberinto que has aplicado.', en: 'The crearLaberinto that you applied.' },
});

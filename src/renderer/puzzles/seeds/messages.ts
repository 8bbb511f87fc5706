import { catalogue } from '../../../core/text/catalogue';

export const seedsMessages = catalogue({
  title: { es: 'La misma semilla, la misma sala', en: 'Same seed, same room' },
  compareName: { es: 'Compara dos salas', en: 'Compare two rooms' },
  secretName: { es: 'Adivina la semilla', en: 'Guess the seed' },
  first: { es: 'Primera sala', en: 'First room' },
  second: { es: 'Segunda sala', en: 'Second room' },
  compare: { es: 'Comparar', en: 'Compare' },
  twice: { es: 'Escribe el mismo código en las dos.', en: 'Type the same code in both.' },
  oneDigit: {
    es: 'Cambia una sola cifra. Antes de comparar, ¿cuánto crees que cambiará la sala?',
    en: 'Change just one digit. Before you compare, how much do you think the room will change?',
  },
  waiting: {
    es: 'Escribe los dos códigos y pulsa Comparar.',
    en: 'Type both codes and press Compare.',
  },
  series: { es: 'Su serie empieza por', en: 'Its series begins' },
  result: { es: 'Resultado', en: 'Result' },
  matching: { es: 'Paredes que coinciden', en: 'Matching walls' },
  count: {
    es: '{matching, number} de {compared, number}',
    en: '{matching, number} of {compared, number}',
  },
  these: { es: 'Estas dos salas', en: 'These two rooms' },
  unrelated: { es: 'Semillas sin relación', en: 'Unrelated seeds' },
  usual: {
    es: 'Media de {pairs} parejas de semillas cualesquiera; casi todas dan entre el {low} % y el {high} %. Se cuenta cada hueco entre dos casillas: coincide si hay pared en las dos salas o en ninguna.',
    en: 'The mean of {pairs} pairs of arbitrary seeds; nearly all give between {low}% and {high}%. Every gap between two cells counts: it matches if both rooms have a wall there, or neither has.',
  },
  twins: {
    es: 'Idénticas. La misma semilla da la misma serie de números, y con ella se toman las mismas decisiones.',
    en: 'Identical. The same seed gives the same series of numbers, and so the same decisions are taken.',
  },
  luckyTwins: {
    es: 'Coinciden aunque los códigos son distintos: en tan pocas casillas caben pocos laberintos.',
    en: 'They match although the codes differ: so few cells allow few mazes.',
  },
  strangers: {
    es: 'No se parecen más que dos salas cualesquiera. Las paredes gruesas y de color solo están en una de las dos.',
    en: 'They are no more alike than any two rooms. The thick, coloured walls are in only one of them.',
  },
  alike: {
    es: 'Se parecen más de lo habitual. Con semillas distintas pasa alguna vez por casualidad: prueba con otra cifra.',
    en: 'They are more alike than usual. With different seeds that happens now and then by chance: try another digit.',
  },
  sizes: {
    es: 'Los tamaños son distintos: se compara la esquina de {size} × {size} que comparten.',
    en: 'The sizes differ: the {size} × {size} corner that they share is compared.',
  },
  secretLead: {
    es: 'La Gata ha elegido una semilla secreta de cuatro cifras. Solo te enseña los dos primeros números de su serie:',
    en: 'La Gata has chosen a secret seed of four digits. She only shows you the first two numbers of its series:',
  },
  secretQuestion: {
    es: '¿Se puede saber qué números vienen después?',
    en: 'Can anyone tell which numbers come next?',
  },
  tryAll: { es: 'Probar las semillas una a una', en: 'Try the seeds one by one' },
  anotherSecret: { es: 'Otro secreto', en: 'Another secret' },
  found: {
    es: 'La semilla es {seed}: han bastado {tries, number} intentos. Los números siguientes serán {next}.',
    en: 'The seed is {seed}: {tries, number} tries were enough. The next numbers will be {next}.',
  },
  moral: {
    es: 'La serie parece azar, pero quien da con la semilla la conoce entera. Eso es justo lo que hace falta para compartir una sala, y lo peor que le puede pasar a una contraseña. Los secretos se fabrican con otra clase de generador, que no se puede repetir ni predecir.',
    en: 'The series looks like chance, but whoever finds the seed knows all of it. That is just what sharing a room needs, and the worst that can happen to a password. Secrets are made with another kind of generator, which cannot be repeated or predicted.',
  },
});

import { catalogue } from '../text/catalogue';
import { LIMITS } from './terms';

const { size, seed } = LIMITS;
const SHAPE = {
  es: `un tamaño de ${size.min} a ${size.max}, un guion y una semilla de ${seed.min} a ${seed.max}, como 11-1234`,
  en: `a size from ${size.min} to ${size.max}, a dash and a seed from ${seed.min} to ${seed.max}, such as 11-1234`,
};

export const codeMessages = catalogue({
  empty: {
    es: `Falta el código de la sala: escribe ${SHAPE.es}.`,
    en: `The room code is missing: type ${SHAPE.en}.`,
  },
  tooLong: {
    es: `El código pasa de {max} caracteres. Solo lleva ${SHAPE.es}.`,
    en: `The code is over {max} characters long. It only takes ${SHAPE.en}.`,
  },
  shape: {
    es: `«{text}» no tiene forma de código de sala. Escribe ${SHAPE.es}.`,
    en: `“{text}” is not shaped like a room code. Type ${SHAPE.en}.`,
  },
  size: {
    es: 'El tamaño «{text}» no vale: tiene que ser un número entero de {min} a {max}.',
    en: 'The size “{text}” will not do: it must be a whole number from {min} to {max}.',
  },
  seed: {
    es: 'La semilla «{text}» no vale: tiene que ser un número entero de {min} a {max}.',
    en: 'The seed “{text}” will not do: it must be a whole number from {min} to {max}.',
  },
  fog: {
    es: 'La niebla «{text}» no vale: tiene que ser de {min} a {max} casillas.',
    en: 'The fog “{text}” will not do: it must be from {min} to {max} cells.',
  },
  timeLimit: {
    es: 'El límite de tiempo «{text}» no vale: tiene que ser de {min} a {max} segundos.',
    en: 'The time limit “{text}” will not do: it must be from {min} to {max} seconds.',
  },
  option: {
    es: `Sobra «{text}». Un código lleva ${SHAPE.es}; un desafío puede añadir N3 (niebla), T60 (tiempo), LLAVE y PRIM, KRUSKAL, WILSON o ARBOL.`,
    en: `“{text}” does not belong. A code takes ${SHAPE.en}; a challenge may add N3 (fog), T60 (time), LLAVE (key) and PRIM, KRUSKAL, WILSON or ARBOL.`,
  },
  repeated: {
    es: '«{text}» repite una opción que el código ya tiene. Deja solo una.',
    en: '“{text}” repeats an option that the code already has. Keep only one.',
  },
});

export const algorithmMessages = catalogue({
  'depth-first': { es: 'En profundidad', en: 'Depth-first' },
  prim: { es: 'Prim', en: 'Prim' },
  kruskal: { es: 'Kruskal', en: 'Kruskal' },
  wilson: { es: 'Wilson', en: 'Wilson' },
  'binary-tree': { es: 'Árbol binario', en: 'Binary tree' },
});

import { catalogue } from '../text/catalogue';

/** Every wrong option is what one of these mistakes would give. */
export const mistakeMessages = catalogue({
  swapsSides: { es: 'Confunde el 2 y el 8', en: 'Swaps 2 and 8' },
  swapsUpDown: { es: 'Confunde el 1 y el 4', en: 'Swaps 1 and 4' },
  readsOpenings: { es: 'Toma los huecos por paredes', en: 'Takes the openings for walls' },
  reversesBits: { es: 'Lee los bits en orden inverso', en: 'Reads the bits backwards' },
  invertsTest: { es: 'Entiende al revés el resultado de &', en: 'Reads & the wrong way round' },
  andIsBoolean: { es: 'Cree que & solo da 0 o 1', en: 'Thinks that & gives only 0 or 1' },
  andIsOr: { es: 'Confunde & con |', en: 'Takes & for |' },
  andAdds: { es: 'Toma & por una suma', en: 'Takes & for a sum' },
  andSubtracts: { es: 'Toma & por una resta', en: 'Takes & for a subtraction' },
  wrongOrder: {
    es: 'Mira las vecinas en otro orden',
    en: 'Looks at the neighbours in another order',
  },
  roundsIndex: {
    es: 'Redondea el índice en vez de quitar los decimales',
    en: 'Rounds the index instead of dropping its decimals',
  },
  skipsDraw: {
    es: 'No gasta un número cuando solo hay una vecina',
    en: 'Uses no number when there is only one neighbour',
  },
  queueForStack: { es: 'Trata la pila como una cola', en: 'Takes the stack for a queue' },
  neverPops: {
    es: 'No saca de la pila las casillas sin salida',
    en: 'Leaves dead ends on the stack',
  },
  stackForQueue: { es: 'Trata la cola como una pila', en: 'Takes the queue for a stack' },
  ignoresWalls: { es: 'Busca a través de las paredes', en: 'Searches through walls' },
  followsPath: {
    es: 'Cree que La Gata va directa a la salida',
    en: 'Thinks that La Gata heads straight for the exit',
  },
  forgetsCalibration: { es: 'Olvida la calibración', en: 'Forgets the calibration' },
  crossesZeros: { es: 'Resta el cero del otro eje', en: 'Subtracts the other axis’s zero' },
  swapsAxes: { es: 'Confunde beta y gamma', en: 'Swaps beta and gamma' },
  flipsSign: { es: 'Cambia el signo', en: 'Flips the sign' },
  ignoresDeadZone: { es: 'Olvida la zona muerta', en: 'Forgets the dead zone' },
  forgetsAbsolute: { es: 'Olvida el valor absoluto', en: 'Forgets the absolute value' },
  invertsRatio: { es: 'Divide al revés', en: 'Divides the wrong way round' },
  countsBumps: { es: 'Cuenta los choques como pasos', en: 'Counts bumps as steps' },
  subtractsBumps: { es: 'Resta los choques de los pasos', en: 'Takes the bumps off the steps' },
  measuresWaste: { es: 'Calcula la parte que sobra', en: 'Works out the wasted share' },
  growsLinearly: {
    es: 'Cree que el trabajo crece como el lado',
    en: 'Thinks that the work grows like the side',
  },
  growsCubically: {
    es: 'Cree que el trabajo crece como el cubo del lado',
    en: 'Thinks that the work grows like the side cubed',
  },
  doublesForSquare: {
    es: 'Duplica en vez de elevar al cuadrado',
    en: 'Doubles instead of squaring',
  },
  squaresWork: {
    es: 'Eleva al cuadrado las casillas examinadas',
    en: 'Squares the cells examined',
  },
  usesMean: {
    es: 'Usa la media del ruido y no su pico',
    en: 'Uses the noise’s mean, not its peak',
  },
  usesRange: { es: 'Usa la distancia entre los dos picos', en: 'Uses the span between both peaks' },
  roundsDown: { es: 'Se queda por debajo del pico', en: 'Stays below the peak' },
  keepsDefault: { es: 'Elige 14 sin mirar los datos', en: 'Picks 14 without reading the data' },
});

export type Mistake = keyof typeof mistakeMessages;

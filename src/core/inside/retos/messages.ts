import { catalogue } from '../../text/catalogue';

export const checkMessages = catalogue({
  wallsHold: { es: 'Las paredes siguen parando al lince', en: 'Walls still stop the lynx' },
  lockedWithoutKey: { es: 'Sin la llave no se gana', en: 'There is no win without the key' },
  opensWithKey: { es: 'Con la llave se gana en la salida', en: 'With the key, the exit wins' },
  canGoBack: {
    es: 'Se puede pisar la salida, ir a por la llave y volver',
    en: 'The lynx can step on the exit, fetch the key and come back',
  },
  plainRooms: {
    es: 'Las salas sin llave se ganan como siempre',
    en: 'Rooms with no key are won as before',
  },
  wrongResult: {
    es: "En el último movimiento mover ha devuelto ''{got}'' y tenía que devolver ''{wanted}''.",
    en: "On the last move, mover returned ''{got}'' and it should have returned ''{wanted}''.",
  },
  wrongCell: {
    es: 'Tras el último movimiento el lince tenía que estar en x = {x}, y = {y}, y está en otra casilla.',
    en: 'After the last move the lynx should be at x = {x}, y = {y}, and it is somewhere else.',
  },
  wonWithoutKey: {
    es: 'El lince ha llegado a la salida sin pasar por la llave, y ha ganado.',
    en: 'The lynx reached the exit without passing the key, and won.',
  },
  exitIsWall: {
    es: "Sin la llave, la salida es una casilla más: devuelve ''paso'' y no ''{got}''. A veces la llave está detrás de ella.",
    en: "Without the key, the exit is a cell like any other: return ''paso'' and not ''{got}''. Sometimes the key lies beyond it.",
  },
  keyIgnored: {
    es: 'El lince ha pasado por la llave y ha llegado a la salida, pero no ha ganado. ¿Dónde apuntas que la lleva?',
    en: 'The lynx passed the key and reached the exit, but did not win. Where do you note that it has the key?',
  },
  noKeyNeeded: {
    es: 'En esta sala no hay llave (sala.llave vale null), y el lince no gana al llegar a la salida.',
    en: 'This room has no key (sala.llave is null), and the lynx does not win at the exit.',
  },

  closedBorder: { es: 'El borde está cerrado', en: 'The border is closed' },
  wallsAgree: {
    es: 'Las vecinas coinciden en la pared que comparten',
    en: 'Neighbours agree on the wall that they share',
  },
  allReachable: { es: 'Se puede llegar a todas las casillas', en: 'Every cell can be reached' },
  noLoops: { es: 'Hay justo lado² − 1 aberturas', en: 'There are exactly side² − 1 openings' },
  repeatable: {
    es: 'La misma semilla da el mismo laberinto',
    en: 'The same seed gives the same maze',
  },
  varied: { es: 'Otra semilla da otro laberinto', en: 'Another seed gives another maze' },
  ownWork: { es: 'No es el algoritmo original', en: 'It is not the original algorithm' },
  borderGap: {
    es: 'A la casilla x = {x}, y = {y} le falta la pared del borde.',
    en: 'The cell x = {x}, y = {y} lacks its outer wall.',
  },
  halfWall: {
    es: 'La casilla x = {x}, y = {y} está abierta hacia x = {otherX}, y = {otherY}, pero esa vecina conserva la pared. Hay que quitarla de las dos.',
    en: 'The cell x = {x}, y = {y} is open towards x = {otherX}, y = {otherY}, but that neighbour keeps the wall. It must go from both.',
  },
  cutOff: {
    es: 'Desde la entrada no se llega a {count, plural, one {la casilla marcada} other {las # casillas marcadas}}.',
    en: 'From the start there is no way to the {count, plural, one {marked cell} other {# marked cells}}.',
  },
  tooManyOpenings: {
    es: 'Hay {count} aberturas y tienen que ser {wanted}. Cada una de más cierra un circuito: búscalo entre las casillas marcadas.',
    en: 'There are {count} openings and there must be {wanted}. Each extra one closes a loop: look for it among the marked cells.',
  },
  tooFewOpenings: {
    es: 'Hay {count} aberturas, y para unir todas las casillas hacen falta {wanted}.',
    en: 'There are {count} openings, and it takes {wanted} to join every cell.',
  },
  notRepeated: {
    es: 'Con la misma semilla han salido dos laberintos distintos. Usa aleatorio() y no Math.random().',
    en: 'The same seed gave two different mazes. Use aleatorio() and not Math.random().',
  },
  alwaysSame: {
    es: 'Sale siempre este dibujo, sea cual sea la semilla. Deja que aleatorio() elija entre varias opciones.',
    en: 'This pattern comes out whatever the seed. Let aleatorio() choose among several options.',
  },
  stillDepthFirst: {
    es: 'Salen los mismos laberintos que con el programa original. El reto es excavar de otra manera.',
    en: 'These are the same mazes that the original program makes. The challenge is to carve another way.',
  },
});

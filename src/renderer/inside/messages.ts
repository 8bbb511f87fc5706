import { catalogue } from '../../core/text/catalogue';

export const programMessages = catalogue({
  title: { es: 'El programa que hace cada cosa', en: 'The program behind each thing' },
  lead: {
    es: 'Estos cinco programas son los que mueven el juego. Léelos, míralos decidir y cámbialos.',
    en: 'These five programs are the ones that run the game. Read them, watch them decide and change them.',
  },
  programs: { es: 'Programas', en: 'Programs' },
  changedMark: { es: 'modificado', en: 'modified' },
  codeOf: { es: 'Código de {name}', en: 'Code of {name}' },
  edit: { es: 'Cambiar el código', en: 'Change the code' },
  read: { es: 'Cerrar el editor', en: 'Close the editor' },
  step: { es: 'Verlo paso a paso', en: 'See it step by step' },
  howItWorks: { es: 'Cómo funciona', en: 'How it works' },
  tryThis: { es: 'Prueba esto:', en: 'Try this:' },
  holds: { es: 'se cumple', en: 'true' },
  fails: { es: 'no se cumple', en: 'false' },
  returns: { es: 'devuelve {value}', en: 'returns {value}' },
  awaitMover: {
    es: 'Mueve al lince: se iluminarán las líneas que deciden.',
    en: 'Move the lynx: the lines that decide will light up.',
  },
  awaitTilt: {
    es: 'Inclina la micro:bit, la placa simulada o el móvil: se iluminarán las líneas que deciden.',
    en: 'Tilt the micro:bit, the simulated board or the phone: the lines that decide will light up.',
  },
  tryHere: { es: 'Pruébalo aquí', en: 'Try it here' },
  room: { es: 'Sala {code}', en: 'Room {code}' },
  again: { es: 'Reiniciar', en: 'Restart' },
  gata: { es: 'La Gata resuelve', en: 'La Gata solves it' },
  gataExamined: {
    es: 'La Gata ha examinado {count, plural, one {# casilla} other {# casillas}}.',
    en: 'La Gata examined {count, plural, one {# cell} other {# cells}}.',
  },
  won: { es: '¡Victoria!', en: 'You win!' },
  timeout: { es: 'Se acabó el tiempo.', en: 'Time is up.' },
  clickToPlay: {
    es: 'Haz clic en el laberinto para jugar con las flechas.',
    en: 'Click the maze to play with the arrow keys.',
  },
  reportTitle: { es: 'Código', en: 'Code' },
  reportSolved: {
    es: 'Reto {number}: {name}, con todas las comprobaciones superadas',
    en: 'Challenge {number}: {name}, with every check passed',
  },
  reportApplied: { es: '{name}, aplicado al juego', en: '{name}, applied to the game' },
  reportDraft: { es: '{name}, borrador', en: '{name}, draft' },
  reportLegend: {
    es: 'Las líneas con una barra al margen no están en el programa de partida.',
    en: 'Lines with a bar in the margin are not in the starting program.',
  },
});

export const summaries = catalogue({
  azar: {
    es: 'Convierte una semilla en una serie de números que parecen al azar.',
    en: 'Turns a seed into a series of numbers that look random.',
  },
  crearLaberinto: {
    es: 'Excava los pasillos, con una pila para saber volver atrás.',
    en: 'Carves the corridors, with a stack to find its way back.',
  },
  mover: {
    es: 'Decide si el lince avanza, choca o gana.',
    en: 'Decides whether the lynx steps, bumps or wins.',
  },
  resolver: {
    es: 'Así encuentra La Gata el camino más corto, con una cola.',
    en: 'How La Gata finds the shortest way, with a queue.',
  },
  inclinacion: {
    es: 'Convierte dos ángulos en una dirección, o en ninguna.',
    en: 'Turns two angles into a direction, or into none.',
  },
});

export const explanations = catalogue({
  azar: {
    es: 'Un ordenador no tira dados: calcula. Aquí todo depende de un único número, estado, que empieza valiendo la semilla. Cada llamada lo hace avanzar, revuelve sus bits y divide para que el resultado quede entre 0 y 1. Por eso un código de sala da el mismo laberinto en toda la clase, y por eso no sirve para contraseñas: quien adivina la semilla conoce la serie entera.',
    en: 'A computer does not roll dice: it calculates. Here everything depends on one number, estado (state), which starts as the seed. Each call moves it on, stirs its bits and divides so that the result lies between 0 and 1. That is why a room code gives the whole class the same maze, and why this is no good for passwords: whoever guesses the seed knows the whole series.',
  },
  crearLaberinto: {
    es: 'Todas las casillas empiezan cerradas: valen 15. El programa mira la última casilla de la pila, elige al azar una vecina sin visitar, tira la pared que las separa y apila esa vecina. Si no queda ninguna, desapila y retrocede. Como nunca entra dos veces en una casilla, entre dos cualesquiera hay un solo camino.',
    en: 'Every cell starts closed, at 15. The program looks at the last cell on the stack (pila), picks an unvisited neighbour (vecina) at random, knocks down the wall between them and pushes that neighbour. With none left, it pops and goes back. Since it never enters a cell twice, there is exactly one way between any two.',
  },
  mover: {
    es: 'Cada casilla es un número de cuatro bits, uno por pared: arriba 1, derecha 2, abajo 4 e izquierda 8. El operador & se queda con el bit que interesa: 11 & 2 da 2, hay pared; 11 & 4 da 0, hay paso. Las flechas, el dedo y la micro:bit acaban todos en esta misma función.',
    en: 'Each cell (casilla) is a number of four bits, one for each wall (pared): up 1, right 2, down 4 and left 8. The & operator keeps the bit that matters: 11 & 2 gives 2, a wall; 11 & 4 gives 0, a way through. Keys, finger and micro:bit all end up in this one function, which answers choque (bump), paso (step) or victoria (win).',
  },
  resolver: {
    es: 'En una cola sale primero quien llegó primero, así que las casillas se examinan por orden de distancia, como una mancha de agua que se extiende. Cuando le toca a la salida no puede existir un camino más corto. La tabla desde recuerda por dónde se llegó a cada casilla, y basta leerla hacia atrás.',
    en: 'In a queue (cola), first in is first out, so cells are examined in order of distance, like spreading water. When the exit (salida) has its turn, no shorter way can exist. The table desde (from) remembers how each cell was reached, and need only be read backwards.',
  },
  inclinacion: {
    es: 'El sensor da dos ángulos: gamma hacia los lados y beta hacia delante y atrás. Primero se resta el cero, porque nadie sujeta la placa del todo plana. Después se ignora lo que no pase de UMBRAL, porque toda medida tiene ruido. Por último gana el eje más inclinado. El 14 no es una ley de la física: alguien lo eligió.',
    en: 'The sensor gives two angles: gamma sideways and beta forwards and back. First the zero is taken off, since nobody holds the board quite flat. Then anything not above UMBRAL (the threshold) is ignored, since every measurement has noise. Last, the steeper axis wins. The 14 is no law of physics: somebody chose it.',
  },
});

export const experiments = catalogue({
  azar: {
    es: 'haz que siguiente devuelva siempre 0. ¿Qué laberinto sale, y por qué?',
    en: 'make siguiente always return 0. What maze comes out, and why?',
  },
  crearLaberinto: {
    es: 'cambia el orden de las cuatro líneas con opciones.push. Con la misma semilla, ¿sale el mismo laberinto?',
    en: 'change the order of the four lines with opciones.push. Does the same seed give the same maze?',
  },
  mover: {
    es: 'cambia casilla & paso.pared por false. ¿Qué pasa en las paredes? ¿Y en el borde?',
    en: 'replace casilla & paso.pared with false. What happens at the walls? And at the border?',
  },
  resolver: {
    es: 'cambia shift por pop, y la cola será una pila. ¿Examina más casillas o menos?',
    en: 'replace shift with pop, and the queue becomes a stack. Does she examine more cells or fewer?',
  },
  inclinacion: {
    es: 'pon UMBRAL a 0 y luego a 30. ¿Qué se gana y qué se pierde con cada uno?',
    en: 'set UMBRAL to 0 and then to 30. What is gained and lost with each?',
  },
});

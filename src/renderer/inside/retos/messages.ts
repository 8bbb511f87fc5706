import { catalogue } from '../../../core/text/catalogue';

export const retoMessages = catalogue({
  keyTitle: { es: 'Reto 6: la llave', en: 'Challenge 6: the key' },
  keyLead: {
    es: 'En esta sala hay una llave, pero mover no lo sabe. Cámbialo para que solo se gane después de recogerla.',
    en: 'This room has a key, but mover does not know. Change it so that the lynx only wins after picking it up.',
  },
  keyPassed: {
    es: '¡Reto superado! Tu mover cumple la regla de la llave en todas las salas de prueba.',
    en: 'Challenge passed! Your mover keeps the rule of the key in every test room.',
  },
  generatorTitle: { es: 'Reto 7: tu generador', en: 'Challenge 7: your generator' },
  generatorLead: {
    es: 'Excava de otra manera. Tiene que salir un laberinto perfecto: con un camino, y solo uno, entre dos casillas cualesquiera.',
    en: 'Carve another way. The maze must be perfect: one way, and only one, between any two cells.',
  },
  generatorPassed: {
    es: '¡Reto superado! Tu generador hace laberintos perfectos con todos los tamaños y semillas de prueba.',
    en: 'Challenge passed! Your generator makes perfect mazes at every size and seed tried.',
  },
  compare: { es: 'Compáralo con otros algoritmos', en: 'Compare it with other algorithms' },
  check: { es: 'Aplicar y comprobar', en: 'Apply and check' },
  checks: { es: 'Comprobaciones', en: 'Checks' },
  unchecked: {
    es: 'Pulsa «Aplicar y comprobar»: tu código se probará en muchas salas y, si falla, verás en cuál.',
    en: 'Press “Apply and check”: your code will be tried in many rooms and, if it fails, you will see where.',
  },
  passed: { es: 'Bien', en: 'Passed' },
  failed: { es: 'Falla', en: 'Failed' },
  skipped: { es: 'En espera', en: 'Waiting' },
  failsIn: { es: 'Falla en la sala {code}', en: 'It fails in room {code}' },
  hints: { es: 'Pistas', en: 'Hints' },
  nextHint: { es: 'Ver la pista {number} de {count}', en: 'Show hint {number} of {count}' },
});

export const keyHints = catalogue({
  where: {
    es: 'sala.llave dice dónde está la llave, con su x y su y, igual que sala.salida. En las salas sin llave vale null.',
    en: 'sala.llave says where the key is, with an x and a y, just like sala.salida. In rooms with no key it is null.',
  },
  remember: {
    es: 'mover se ejecuta entera en cada paso, y sus variables se pierden al acabar. Pero lo que apuntes en el lince dura toda la partida: lince.tieneLlave = true.',
    en: 'mover runs afresh at each step, and its variables are lost when it ends. But what you note on the lynx lasts the whole run: lince.tieneLlave = true.',
  },
  pickUp: {
    es: 'Justo después de mover al lince, mira si está sobre la llave. Empieza la condición por sala.llave && … para no buscar la x de null.',
    en: 'Right after moving the lynx, see whether it stands on the key. Start the condition with sala.llave && … so as not to look for the x of null.',
  },
  win: {
    es: 'Para ganar hay que estar en la salida y, además, llevar la llave o que la sala no tenga. En JavaScript «y» es &&, «o» es || y «no» es !.',
    en: 'To win, the lynx must be at the exit and also carry the key, unless the room has none. In JavaScript “and” is &&, “or” is || and “not” is !.',
  },
});

export const generatorHints = catalogue({
  look: {
    es: 'Comprueba el esqueleto tal cual y mira qué falla: las filas no se comunican. Si el editor tiene otro texto, Restaurar pone el esqueleto.',
    en: 'Check the skeleton as it is and see what fails: the rows are not joined. If the editor holds another text, Restore brings the skeleton.',
  },
  count: {
    es: 'Un laberinto perfecto tiene una abertura menos que casillas. Lo consigues si cada casilla, salvo una, abre exactamente una pared y no se forman circuitos.',
    en: 'A perfect maze has one opening fewer than it has cells. You get that if every cell but one opens exactly one wall and no loops form.',
  },
  binaryTree: {
    es: 'El árbol binario: cada casilla elige al azar entre abrir a la DERECHA o hacia ARRIBA. ¿En qué fila no se puede abrir hacia arriba?',
    en: 'The binary tree: each cell chooses at random between opening DERECHA (right) or ARRIBA (up). In which row can it not open upwards?',
  },
  further: {
    es: 'Para ir más lejos: guarda una lista de casillas ya unidas, elige una al azar y únele una vecina que aún valga 15. Si no le queda ninguna, sácala de la lista.',
    en: 'To go further: keep a list of joined cells, pick one at random and join to it a neighbour that is still 15. If it has none left, take it off the list.',
  },
});

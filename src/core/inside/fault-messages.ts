import { catalogue } from '../text/catalogue';

export const faultMessages = catalogue({
  tooLong: {
    es: 'El programa pasa de {max, number} caracteres. Acórtalo.',
    en: 'The program is over {max, number} characters long. Shorten it.',
  },
  unexpected: {
    es: 'Aquí no se esperaba «{text}». Mira si justo antes falta o sobra un paréntesis, una llave, una coma o un operador.',
    en: '“{text}” was not expected here. See whether a bracket, a brace, a comma or an operator is missing or left over just before it.',
  },
  unfinished: {
    es: 'El programa se acaba antes de tiempo: falta cerrar una llave, un paréntesis o un corchete.',
    en: 'The program ends too soon: a brace or a bracket is still open.',
  },
  openBrace: {
    es: 'Falta una llave de cierre. Por la sangría, parece la del bloque que empieza en esta línea.',
    en: 'A closing brace is missing. From the indentation, it seems to be that of the block which starts on this line.',
  },
  character: {
    es: 'El carácter «{text}» no vale en JavaScript. Si lo has pegado de un documento, escríbelo de nuevo con el teclado.',
    en: 'The character “{text}” is not valid JavaScript. If you pasted it from a document, type it again.',
  },
  curlyQuote: {
    es: "«{text}» no vale como comilla en JavaScript. Usa la recta, '', que está a la derecha del 0.",
    en: "{text} is not a quote in JavaScript. Type a straight one, '', instead.",
  },
  openText: {
    es: 'Hay un texto al que le faltan las comillas de cierre.',
    en: 'A piece of text is missing its closing quote.',
  },
  openComment: {
    es: 'Hay un comentario que empieza con /* y no acaba con */.',
    en: 'A comment starts with /* and never ends with */.',
  },
  declaredTwice: {
    es: '«{name}» ya estaba declarada. Para cambiar su valor no repitas let ni const.',
    en: '“{name}” was already declared. To change its value, do not repeat let or const.',
  },
  notAssignable: {
    es: 'A lo que hay a la izquierda de = no se le puede dar un valor. Para comparar se escribe ===.',
    en: 'What is on the left of = cannot be given a value. To compare, write ===.',
  },
  strayReturn: {
    es: 'Este return está fuera de la función. Mira si más arriba sobra una llave de cierre.',
    en: 'This return is outside the function. Look for an extra closing brace above it.',
  },
  strayJump: {
    es: '{name} solo se puede usar dentro de un bucle.',
    en: '{name} can only be used inside a loop.',
  },
  reserved: {
    es: '«{name}» es una palabra reservada de JavaScript y no se puede usar así.',
    en: '“{name}” is a reserved word in JavaScript and cannot be used like this.',
  },
  number: {
    es: 'Este número está mal escrito. Los decimales llevan punto, y no van ceros delante ni letras detrás.',
    en: 'This number is badly written. Decimals take a point, with no zeros in front and no letters after.',
  },
  modules: {
    es: 'Aquí no se usan import ni export: basta con escribir la función.',
    en: 'import and export are not used here: just write the function.',
  },
  syntax: {
    es: 'Esto no está bien escrito en JavaScript ({detail}).',
    en: 'This is not valid JavaScript ({detail}).',
  },
  missing: {
    es: 'Falta la función «{name}». El juego la llama por ese nombre, así que no se lo cambies.',
    en: 'The function “{name}” is missing. The game calls it by that name, so keep the name.',
  },
  time: {
    es: 'El programa tarda demasiado: parece un bucle que no termina nunca. ¿Qué tendría que cambiar para que acabase?',
    en: 'The program takes too long: it looks like a loop that never ends. What would have to change for it to stop?',
  },
  timeInRoom: {
    es: 'En las salas pequeñas funciona, pero en la que tienes abierta, de {size} × {size}, tarda demasiado. Busca un bucle que no termina o, si solo es lento, aplícalo con una sala más pequeña.',
    en: 'It works in small rooms, but takes too long in the {size} × {size} that you have open. Look for a loop that never ends or, if it is only slow, apply it with a smaller room.',
  },
  memory: {
    es: 'El programa se ha quedado sin memoria: una lista o un texto crece demasiado.',
    en: 'The program ran out of memory: a list or a text grows too large.',
  },
  stack: {
    es: 'Hay demasiadas llamadas una dentro de otra. Si una función se llama a sí misma, necesita un caso en el que pare; si lo tiene, usa un bucle y una pila.',
    en: 'There are too many calls inside one another. A function that calls itself needs a case in which it stops; if it has one, use a loop and a stack.',
  },
  undefinedName: {
    es: '«{name}» no existe. Revisa las mayúsculas, o declárala antes con let o const. Si es un texto, va entre comillas.',
    en: '“{name}” does not exist. Check its capitals, or declare it first with let or const. If it is text, it needs quotes.',
  },
  noPage: {
    es: 'Aquí no existe «{name}»: tu programa no puede tocar la página. Para ver un valor, usa console.log(…).',
    en: '“{name}” does not exist here: your program cannot touch the page. To see a value, use console.log(…).',
  },
  tooEarly: {
    es: '«{name}» se usa antes de la línea que le da valor.',
    en: '“{name}” is used before the line that gives it a value.',
  },
  constant: {
    es: '«{name}» es una constante y no puede cambiar. Declárala con let.',
    en: '“{name}” is a constant and cannot change. Declare it with let.',
  },
  noProperty: {
    es: 'Se busca {name} dentro de algo que vale {value}. ¿Te has salido de la tabla, o ese dato no existe?',
    en: 'The program looks for {name} inside something that is {value}. Have you gone off the table, or is that item missing?',
  },
  notFunction: {
    es: 'Se llama con paréntesis a algo que no es una función. Revisa cómo se escribe su nombre.',
    en: 'Something that is not a function is called with brackets. Check how its name is spelled.',
  },
  notList: {
    es: 'Se recorre como una lista algo que no lo es.',
    en: 'Something that is not a list is gone through as if it were.',
  },
  notObject: {
    es: 'Se sacan datos de algo que vale undefined o null. ¿Está vacía la lista?',
    en: 'Data is taken from something that is undefined or null. Is the list empty?',
  },
  listLength: {
    es: 'La longitud de una lista tiene que ser un número entero, ni negativo ni enorme.',
    en: 'The length of a list must be a whole number, neither negative nor huge.',
  },
  thrown: {
    es: 'El programa se ha parado con un error: {detail}',
    en: 'The program stopped with an error: {detail}',
  },
  notSeries: {
    es: 'azar tiene que devolver una función que dé el número siguiente, y ha devuelto {value}.',
    en: 'azar must return a function that gives the next number, and it returned {value}.',
  },
  notChance: {
    es: 'Cada número de la serie tiene que ir de 0 a 1, sin llegar a 1, y ha salido {value}.',
    en: 'Each number of the series must be from 0 up to, but not including, 1, and one was {value}.',
  },
  tooRegular: {
    es: 'La serie se repite tanto que el algoritmo de esta sala no consigue terminar.',
    en: 'The series repeats so much that the algorithm of this room cannot finish.',
  },
  notTable: {
    es: 'crearLaberinto tiene que devolver una tabla de {size} filas con {size} números cada una, y ha devuelto {value}.',
    en: 'crearLaberinto must return a table of {size} rows with {size} numbers each, and it returned {value}.',
  },
  notWalls: {
    es: 'La casilla x = {x}, y = {y} vale {value}, y tiene que ser un entero de 0 a 15. ¿Has quitado dos veces la misma pared?',
    en: 'The cell x = {x}, y = {y} is {value}, and it must be a whole number from 0 to 15. Did you remove the same wall twice?',
  },
  openBorder: {
    es: 'A la casilla x = {x}, y = {y} le falta la pared del borde: el lince se saldría del laberinto.',
    en: 'The cell x = {x}, y = {y} lacks its outer wall: the lynx would leave the maze.',
  },
  notResult: {
    es: "mover tiene que devolver ''choque'', ''paso'' o ''victoria'', y ha devuelto {value}.",
    en: "mover must return ''choque'', ''paso'' or ''victoria'', and it returned {value}.",
  },
  offBoard: {
    es: 'El lince ha acabado en x = {x}, y = {y}, que no es una casilla del laberinto.',
    en: 'The lynx ended up at x = {x}, y = {y}, which is not a cell of the maze.',
  },
  notSearch: {
    es: 'resolver tiene que devolver un objeto con dos listas, examinadas y camino, y ha devuelto {value}.',
    en: 'resolver must return an object with two lists, examinadas and camino, and it returned {value}.',
  },
  notCell: {
    es: 'En la lista {name} hay algo que no es una casilla del laberinto: {value}.',
    en: 'The list {name} holds something that is not a cell of the maze: {value}.',
  },
  notDirection: {
    es: "inclinacion tiene que devolver ''arriba'', ''derecha'', ''abajo'', ''izquierda'' o null, y ha devuelto {value}.",
    en: "inclinacion must return ''arriba'', ''derecha'', ''abajo'', ''izquierda'' or null, and it returned {value}.",
  },
  notThreshold: {
    es: 'UMBRAL tiene que ser un número de grados de 0 a {max}, y vale {value}.',
    en: 'UMBRAL must be a number of degrees from 0 to {max}, and it is {value}.',
  },
  unavailable: {
    es: 'No se ha podido arrancar el intérprete que ejecuta tu código. Tu texto sigue aquí: vuelve a intentarlo o recarga la página.',
    en: 'The interpreter that runs your code could not start. Your text is still here: try again, or reload the page.',
  },
});

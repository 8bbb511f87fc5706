// Three texts for each task: what to do (a step on each line), what to predict, what to conclude.
import { catalogue } from '../../../core/text/catalogue';

export const taskMessages = catalogue({
  a1Steps: {
    es: 'Escribe el mismo código en las dos salas y compáralas.\nCambia una sola cifra de la semilla en una de ellas.\nMira cuántas paredes coinciden, y cuántas lo harían con dos semillas cualesquiera.',
    en: 'Type the same code in both rooms and compare them.\nChange a single digit of the seed in one of them.\nSee how many walls match, and how many would with any two seeds.',
  },
  a1Prediction: {
    es: 'Si solo cambia una cifra de la semilla, ¿el laberinto cambiará un poco o del todo?',
    en: 'If just one digit of the seed changes, will the maze change a little or altogether?',
  },
  a1Conclusion: {
    es: '¿Por qué un código repite siempre su laberinto? ¿Usarías este azar para inventar una contraseña?',
    en: 'Why does a code always repeat its maze? Would you use this kind of chance to make up a password?',
  },
  a2Steps: {
    es: 'Escribe tu estrategia antes de jugar, y síguela hasta la salida.\nCompara tu recorrido con el de un robot que no despega la mano derecha de la pared.\nBusca un laberinto en el que el robot no llegue nunca.',
    en: 'Write your strategy before you play, and follow it to the exit.\nCompare your route with that of a robot that keeps its right hand on the wall.\nFind a maze in which the robot never arrives.',
  },
  a2Prediction: {
    es: '¿Se sale de cualquier laberinto siguiendo una pared? ¿Quién dará menos pasos, el robot o tú?',
    en: 'Does following a wall get you out of any maze? Who will take fewer steps, the robot or you?',
  },
  a2Conclusion: {
    es: '¿Qué tiene que cumplir un laberinto para que la regla de la mano derecha falle?',
    en: 'What must be true of a maze for the right-hand rule to fail?',
  },
  a3Steps: {
    es: 'Dibuja las paredes de una sala de 5×5 a partir de sus números: arriba 1, derecha 2, abajo 4, izquierda 8.\nHaz lo contrario: escribe los números de una sala dibujada.\nComprueba las dos y corrige las vecinas que no estén de acuerdo.',
    en: 'Draw the walls of a 5×5 room from its numbers: up 1, right 2, down 4, left 8.\nDo the reverse: write the numbers of a room that is drawn.\nCheck both, and mend any neighbours that disagree.',
  },
  a3Prediction: {
    es: '¿Qué paredes tiene una casilla que vale 11? ¿Pueden dos casillas con paredes distintas valer lo mismo?',
    en: 'Which walls has a cell worth 11? Can two cells with different walls be worth the same?',
  },
  a3Conclusion: {
    es: '¿Por qué se usan 1, 2, 4 y 8 y no 1, 2, 3 y 4? ¿Qué averigua «casilla & 4»?',
    en: 'Why 1, 2, 4 and 8 rather than 1, 2, 3 and 4? What does “casilla & 4” find out?',
  },
  a4Steps: {
    es: 'Deja el sensor sobre la mesa y graba un minuto sin tocarlo.\nGraba otra vez sosteniéndolo en la mano, tan quieto como puedas.\nCompara la media, la desviación y el rango de las dos grabaciones.',
    en: 'Leave the sensor on the desk and record for a minute without touching it.\nRecord again holding it in your hand, as still as you can.\nCompare the mean, deviation and range of the two recordings.',
  },
  a4Prediction: {
    es: '¿Marcará siempre 0° un sensor quieto? ¿Cuántos grados bailará en la mesa, y cuántos en tu mano?',
    en: 'Will a still sensor always read 0°? By how many degrees will it wander on the desk, and in your hand?',
  },
  a4Conclusion: {
    es: '¿Qué cifra mide el desfase y cuál el ruido? Con tus datos, ¿qué zona muerta haría falta como mínimo?',
    en: 'Which figure measures the offset, and which the noise? From your data, what is the least dead zone needed?',
  },
  a5Steps: {
    es: 'Haz una rampa con un libro y mide su altura y su longitud.\nPon en ella dos sensores con la misma orientación, a la vez o uno tras otro, y grábalos.\nCompara sus ángulos entre sí y con el de la rampa.',
    en: 'Make a ramp with a book, and measure its height and length.\nLay two sensors on it facing the same way, together or one after the other, and record them.\nCompare their angles with each other and with the ramp’s.',
  },
  a5Prediction: {
    es: '¿Darán los dos el mismo ángulo? Si no, ¿cuánto se llevarán?',
    en: 'Will both give the same angle? If not, how far apart will they be?',
  },
  a5Conclusion: {
    es: '¿Basta el ruido para explicar la diferencia? ¿Cómo sabes cuál de los dos se acerca más a la verdad?',
    en: 'Is noise enough to explain the difference? How do you know which of the two is nearer the truth?',
  },
  a6Steps: {
    es: 'Coge el sensor como te resulte cómodo, sin ponerlo plano. Calibra y juega.\nApaga la calibración y vuelve a jugar con la misma postura.\nGraba tu mano y mira qué habría hecho el lince con cero y sin él.',
    en: 'Hold the sensor in a comfortable way, not flat. Calibrate, and play.\nSwitch calibration off, and play again with the same grip.\nRecord your hand, and see what the lynx would have done with a zero and without.',
  },
  a6Prediction: {
    es: 'Sin calibrar y con tu postura natural, ¿hacia dónde se irá el lince él solo?',
    en: 'Uncalibrated and in your natural grip, which way will the lynx go by itself?',
  },
  a6Conclusion: {
    es: '¿Qué error quita la calibración y cuál deja igual? ¿Cuándo conviene repetirla?',
    en: 'Which error does calibration remove, and which does it leave? When should it be repeated?',
  },
  a7Steps: {
    es: 'Graba tu mano mientras juegas inclinando el sensor.\nDesliza el umbral sobre la grabación y mira qué pasos aparecen o se pierden.\nCambia UMBRAL en el código. Juega con un valor muy pequeño y con otro muy grande.',
    en: 'Record your hand while you play by tilting the sensor.\nSlide the threshold over the recording, and see which steps appear or are lost.\nChange UMBRAL in the code. Play with a very small value and a very large one.',
  },
  a7Prediction: {
    es: '¿Qué hará el lince con un umbral de 2°? ¿Y con uno de 40°?',
    en: 'What will the lynx do with a threshold of 2°? And with one of 40°?',
  },
  a7Conclusion: {
    es: '¿Qué se gana y qué se pierde al subir el umbral? ¿Es 14° una medida o una decisión?',
    en: 'What is gained and what is lost by raising the threshold? Is 14° a measurement or a decision?',
  },
  a8Steps: {
    es: 'Cronometra a La Gata en salas de lado 11, 21 y 31.\nCuenta las casillas que examina de media con muchas semillas.\nMira el resultado frente al lado y frente al área: ¿cuál da una recta?',
    en: 'Time La Gata in rooms of side 11, 21 and 31.\nCount the cells that she examines on average over many seeds.\nLook at the result against side and against area: which gives a straight line?',
  },
  a8Prediction: {
    es: 'Si el lado se duplica, ¿por cuánto se multiplica el trabajo de La Gata?',
    en: 'If the side doubles, by how much is La Gata’s work multiplied?',
  },
  a8Conclusion: {
    es: '¿A qué es proporcional su trabajo? ¿Cuántas casillas examinaría con lado 99? ¿Qué medía en realidad tu cronómetro?',
    en: 'What is her work proportional to? How many cells would she examine at side 99? What was your stopwatch really timing?',
  },
  r1Steps: {
    es: 'Lleva al lince desde la esquina de arriba a la izquierda hasta la salida.\nValen las flechas del teclado, el ratón, la cruceta o la inclinación.\nAl llegar, fíjate en los pasos, los choques y la eficiencia.',
    en: 'Take the lynx from the top left corner to the exit.\nThe arrow keys, the mouse, the d-pad and tilting all work.\nWhen you arrive, look at your steps, bumps and efficiency.',
  },
  r1Prediction: {
    es: '¿Cuántos pasos te harán falta en una sala de 11×11?',
    en: 'How many steps will you need in an 11×11 room?',
  },
  r1Conclusion: {
    es: '¿Cómo se calcula tu eficiencia? ¿Qué cosas de tu partida no cuenta?',
    en: 'How is your efficiency worked out? What does it leave out of your run?',
  },
  r2Steps: {
    es: 'Calibra y juega inclinando el sensor.\nCambia el umbral y el ritmo de los pasos, una cosa cada vez, hasta que el lince te obedezca.\nGuarda tu ajuste. Siempre puedes volver a 14° y 170 ms.',
    en: 'Calibrate, and play by tilting the sensor.\nChange the threshold and the pace of the steps, one at a time, until the lynx obeys you.\nKeep your setting. You can always go back to 14° and 170 ms.',
  },
  r2Prediction: {
    es: '¿Preferirás un umbral mayor o menor que 14°? ¿Por qué?',
    en: 'Will you prefer a threshold above or below 14°? Why?',
  },
  r2Conclusion: {
    es: '¿Con qué valores te quedas? ¿Qué fallaba por encima y qué por debajo?',
    en: 'Which values do you settle on? What went wrong above them, and what below?',
  },
  r3Steps: {
    es: 'Intenta un 100 % de eficiencia en una sala de 15×15 con niebla 3.\nDespués de cada intento, repasa los cruces: ¿cuáles podías deducir?\nBusca una regla que no dependa de la suerte.',
    en: 'Try for 100% efficiency in a 15×15 room with fog 3.\nAfter each try, go over the forks: which could you have deduced?\nLook for a rule that does not depend on luck.',
  },
  r3Prediction: {
    es: 'Sin ver el laberinto entero, ¿acertar todos los cruces es solo cuestión de suerte?',
    en: 'Without seeing the whole maze, is getting every fork right just a matter of luck?',
  },
  r3Conclusion: {
    es: '¿Qué te dice tu propio rastro? ¿Sirve tu regla con cualquier generador de laberintos?',
    en: 'What does your own trail tell you? Does your rule work with any maze generator?',
  },
  r4Steps: {
    es: 'Prepara un código de desafío y cámbialo por el de otra persona.\nJugad cada cual las dos salas.\nGuarda tu partida y compite contra su fantasma.',
    en: 'Make a challenge code and swap it for somebody else’s.\nEach of you plays both rooms.\nSave your run, and race against their ghost.',
  },
  r4Prediction: {
    es: '¿Son igual de difíciles dos salas del mismo tamaño?',
    en: 'Are two rooms of the same size equally hard?',
  },
  r4Conclusion: {
    es: '¿Qué tiene que ser igual para que la carrera sea justa? ¿Gana la misma persona por tiempo que por eficiencia?',
    en: 'What must be the same for the race to be fair? Does the same person win on time as on efficiency?',
  },
  r5Steps: {
    es: 'Termina diez salas distintas, de varios tamaños, sin ayuda y con el código original. Se anotan solas.\nRepresenta el tiempo y la eficiencia, y prueba otros ejes.\nCompara tu gráfica con la de toda la clase.',
    en: 'Finish ten different rooms, of several sizes, unhelped and with the original code. They are logged by themselves.\nPlot time and efficiency, and try other axes.\nCompare your graph with the whole class’s.',
  },
  r5Prediction: {
    es: '¿Tus partidas más rápidas serán también las más eficientes?',
    en: 'Will your fastest runs also be your most efficient?',
  },
  r5Conclusion: {
    es: '¿Qué relación ves? ¿Bastan diez puntos para fiarse de ella?',
    en: 'What relation do you see? Are ten points enough to trust it?',
  },
  r6Steps: {
    es: 'Busca en el programa mover la condición de victoria.\nCámbiala para que la salida solo valga después de pasar por la llave.\nPruébalo jugando y pasa las comprobaciones.',
    en: 'Find the victory condition in the program mover.\nChange it so that the exit only counts after passing over the key.\nTry it by playing, and pass the checks.',
  },
  r6Prediction: {
    es: '¿Qué tendrá que recordar el programa entre un paso y el siguiente?',
    en: 'What will the program have to remember between one step and the next?',
  },
  r6Conclusion: {
    es: 'Explica tu cambio. ¿Qué caso se te escapó al principio, y cómo lo descubriste?',
    en: 'Explain your change. Which case did you miss at first, and how did you find out?',
  },
  r7Steps: {
    es: 'Completa el esqueleto de crearLaberinto con un método que no sea excavar en profundidad.\nPasa las comprobaciones: borde cerrado, vecinas de acuerdo, todo alcanzable y ningún bucle.\nCompara sus callejones y su camino con los de otros algoritmos.',
    en: 'Complete the skeleton of crearLaberinto with a method other than depth-first carving.\nPass the checks: closed border, neighbours that agree, everything reachable and no loops.\nCompare its dead ends and its path with those of other algorithms.',
  },
  r7Prediction: {
    es: '¿Cuántas paredes hay que quitar para unir 25 casillas sin formar bucles? ¿Tendrá tu laberinto más o menos callejones?',
    en: 'How many walls must go to join 25 cells without making a loop? Will your maze have more dead ends, or fewer?',
  },
  r7Conclusion: {
    es: '¿Cómo funciona tu método? ¿En qué se distinguen sus laberintos de los originales?',
    en: 'How does your method work? How do its mazes differ from the original ones?',
  },
  r8Steps: {
    es: 'Juega varias salas cortas, cada una con un umbral que no conoces.\nPuntúa cada ensayo por lo cómodo que te ha resultado.\nDescubre cuál preferías y compáralo con la mediana de la clase.',
    en: 'Play several short rooms, each with a threshold that you are not told.\nRate each trial by how comfortable it felt.\nFind out which you preferred, and compare it with the class’s median.',
  },
  r8Prediction: {
    es: 'A ciegas, ¿qué umbral preferirá la clase? ¿Habrá acuerdo?',
    en: 'Blind, which threshold will the class prefer? Will people agree?',
  },
  r8Conclusion: {
    es: '¿Por qué los ensayos van a ciegas y barajados? Con la mediana y la dispersión delante, ¿qué umbral pondrías de fábrica?',
    en: 'Why are the trials blind and shuffled? Given the median and the spread, which threshold would you ship?',
  },
});

import { catalogue } from '../../../core/text/catalogue';

export const strategyMessages = catalogue({
  title: { es: 'Tu estrategia y el robot', en: 'Your strategy and the robot' },
  planName: { es: 'Planea', en: 'Plan' },
  playName: { es: 'Juega', en: 'Play' },
  replayName: { es: 'Repetición', en: 'Replay' },
  trapName: { es: 'Engaña al robot', en: 'Fool the robot' },
  planLead: {
    es: 'Antes de ver la sala, escribe cómo vas a elegir camino. Una estrategia guardada ya no se cambia: si se te ocurre otra mejor, guárdala también y compáralas.',
    en: 'Before you see the room, write how you will choose your way. A saved strategy cannot be changed: if you think of a better one, save that too and compare them.',
  },
  plan: { es: 'Mi estrategia', en: 'My strategy' },
  planHint: {
    es: 'Tan clara que otra persona pueda seguirla sin preguntarte.',
    en: 'So clear that somebody else could follow it without asking you.',
  },
  save: { es: 'Guardar y jugar', en: 'Save and play' },
  emptyPlan: { es: 'Escribe primero tu estrategia.', en: 'Write your strategy first.' },
  tooManyPlans: {
    es: 'El cuaderno ya tiene {max} estrategias, que es el máximo. Sigue jugando con la última.',
    en: 'The notebook already has {max} strategies, which is the most. Go on playing with the last.',
  },
  planNumber: { es: 'Estrategia {number}', en: 'Strategy {number}' },
  unplayed: { es: 'Aún no has jugado con ella.', en: 'You have not played with it yet.' },
  scoresOf: { es: 'Partidas con la estrategia {number}', en: 'Runs with strategy {number}' },
  yourSteps: { es: 'Tus pasos', en: 'Your steps' },
  yourEfficiency: { es: 'Tu eficiencia', en: 'Your efficiency' },
  robotSteps: { es: 'Pasos del robot', en: 'Robot’s steps' },
  robotEfficiency: { es: 'Eficiencia del robot', en: 'Robot’s efficiency' },
  planFirst: {
    es: 'La sala se abre cuando hayas guardado tu estrategia.',
    en: 'The room opens once you have saved your strategy.',
  },
  writePlan: { es: 'Escribir mi estrategia', en: 'Write my strategy' },
  sameRoom: {
    es: 'Toda la clase empieza en la misma sala, para que podáis comparar vuestra eficiencia.',
    en: 'The whole class starts in the same room, so that you can compare your efficiency.',
  },
  code: { es: 'Código de otra sala', en: 'Code of another room' },
  enter: { es: 'Entrar', en: 'Enter' },
  newRoom: { es: 'Nueva sala', en: 'New room' },
  restart: { es: 'Reiniciar', en: 'Restart' },
  versus: {
    es: 'Has dado {steps} pasos. El robot de la mano derecha da {robot}, y el camino más corto tiene {shortest}.',
    en: 'You took {steps} steps. The right-hand robot takes {robot}, and the shortest path has {shortest}.',
  },
  timeout: { es: 'Se acabó el tiempo.', en: 'Time is up.' },
  seeReplay: { es: 'Verlo junto al robot', en: 'Watch it beside the robot' },
  noRuns: {
    es: 'Todavía no hay ninguna partida en tu cuaderno. Termina una sala y aparecerá aquí.',
    en: 'There is no run in your notebook yet. Finish a room and it will appear here.',
  },
  run: { es: 'Partida', en: 'Run' },
  runName: { es: '{number}. Sala {code}', en: '{number}. Room {code}' },
  robotRule: {
    es: 'El robot no ve ni recuerda nada: solo avanza sin despegar la mano derecha de la pared.',
    en: 'The robot sees and remembers nothing: it just walks on with its right hand on the wall.',
  },
  trapLead: {
    es: 'En las salas del juego, el robot siempre acaba saliendo. ¿Puedes construir una en la que haya camino y no lo encuentre nunca?',
    en: 'In the game’s rooms the robot always gets out in the end. Can you build one that has a way out which it never finds?',
  },
  trapHow: {
    es: 'Pulsa entre dos casillas para quitar o poner una pared, y en el centro de una para llevar allí la salida.',
    en: 'Click between two cells to remove or raise a wall, and in the middle of one to move the exit there.',
  },
  exitKey: { es: 'Intro coloca la salida.', en: 'Enter places the exit.' },
  trapMaze: { es: 'Tu sala, con el recorrido del robot', en: 'Your room, with the robot’s route' },
  cells: { es: 'Casillas', en: 'Cells' },
  exit: { es: 'Salida', en: 'Exit' },
  loops: { es: 'Bucles', en: 'Loops' },
  inner: { es: 'Interior', en: 'Inner' },
  onBorder: { es: 'En el borde', en: 'On the border' },
  stuck: { es: 'No se me ocurre cómo', en: 'I cannot think how' },
  addIsland: {
    es: 'Abrir un pasillo alrededor del centro',
    en: 'Open a corridor round the centre',
  },
  centreExit: { es: 'Llevar la salida al centro', en: 'Move the exit to the centre' },
  reset: { es: 'Empezar de nuevo', en: 'Start again' },
  escapes: {
    es: 'El robot sale en {steps, plural, one {# paso} other {# pasos}}.',
    en: 'The robot gets out in {steps, plural, one {# step} other {# steps}}.',
  },
  noLoops: {
    es: 'Sin bucles, todas las paredes están unidas y su mano pasa por todas las casillas.',
    en: 'With no loops all the walls are joined, and its hand takes it through every cell.',
  },
  borderExit: {
    es: 'Hay bucles, pero su mano va pegada al borde y la salida también lo toca.',
    en: 'There are loops, but its hand keeps to the border, and the exit touches that too.',
  },
  attached: {
    es: 'Casi: la salida aún toca alguna pared unida al borde.',
    en: 'Nearly: the exit still touches a wall that is joined to the border.',
  },
  sealed: {
    es: 'Así no vale: has dejado la salida sin ningún camino, y nadie podría llegar.',
    en: 'That does not count: you have left no way to the exit, and nobody could get there.',
  },
  fails: {
    es: '¡Lo has engañado! Tras {steps} pasos está donde empezó, y dará vueltas para siempre. Han hecho falta las dos cosas: un bucle, que suelta unas paredes de las demás, y una salida interior rodeada por él.',
    en: 'You have fooled it! After {steps} steps it is back where it began, and will go round for ever. It took both things: a loop, which frees some walls from the rest, and an inner exit within that loop.',
  },
});

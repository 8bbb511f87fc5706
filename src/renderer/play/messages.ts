import { catalogue } from '../../core/text/catalogue';

export const playMessages = catalogue({
  room: { es: 'Sala', en: 'Room' },
  code: { es: 'Código de sala', en: 'Room code' },
  enter: { es: 'Entrar', en: 'Enter' },
  newRoom: { es: 'Nueva sala', en: 'New room' },
  restart: { es: 'Reiniciar', en: 'Restart' },
  options: { es: 'Tamaño, niebla y tiempo', en: 'Size, fog and time' },
  optionsTitle: { es: 'Prepara una sala', en: 'Set up a room' },
  size: { es: 'Tamaño', en: 'Size' },
  sizeHint: {
    es: 'Casillas por lado, de {min} a {max}.',
    en: 'Cells a side, from {min} to {max}.',
  },
  seed: { es: 'Semilla', en: 'Seed' },
  seedHint: {
    es: 'La misma semilla da el mismo laberinto.',
    en: 'The same seed gives the same maze.',
  },
  fog: { es: 'Niebla', en: 'Fog' },
  fogHint: {
    es: 'Casillas que ve el lince. En blanco, las ve todas.',
    en: 'Cells that the lynx sees. Blank, it sees all.',
  },
  timeLimit: { es: 'Límite de tiempo', en: 'Time limit' },
  timeLimitHint: {
    es: 'En segundos. En blanco, no hay límite.',
    en: 'In seconds. Blank, there is no limit.',
  },
  key: { es: 'La salida necesita una llave', en: 'The exit needs a key' },
  algorithm: { es: 'Algoritmo', en: 'Algorithm' },
  create: { es: 'Crear la sala', en: 'Create the room' },
  fogTag: { es: 'Niebla {fog}', en: 'Fog {fog}' },
  keyTag: { es: 'Busca la llave', en: 'Find the key' },
  gotKeyTag: { es: 'Tienes la llave', en: 'You have the key' },
  challenge: { es: 'Código de desafío:', en: 'Challenge code:' },
  score: { es: 'Marcador', en: 'Score' },
  tools: { es: 'Ayudas', en: 'Tools' },
  controls: { es: 'Mandos', en: 'Controls' },
  howTo: {
    es: 'Lleva al lince hasta la puerta verde con las flechas, con W A S D, arrastrando o inclinando.',
    en: 'Take the lynx to the green door with the arrows, with W A S D, by dragging or by tilting.',
  },
  gata: { es: 'La Gata resuelve desde aquí', en: 'La Gata solves from here' },
  gataFound: {
    es: 'Examina {examined, plural, one {# casilla} other {# casillas}}. Salida a {steps, plural, one {# paso} other {# pasos}}.',
    en: 'She examines {examined, plural, one {# cell} other {# cells}}. The exit is {steps, plural, one {# step} other {# steps}} away.',
  },
  gataLost: {
    es: 'Examina {examined, plural, one {# casilla} other {# casillas}} y no encuentra ningún camino.',
    en: 'She examines {examined, plural, one {# cell} other {# cells}} and finds no path.',
  },
  numbers: { es: 'Tabla de números', en: 'Number table' },
  numbersLead: {
    es: 'Para el programa, el laberinto es esta tabla. Cada casilla suma sus paredes: arriba 1, derecha 2, abajo 4, izquierda 8.',
    en: 'To the program, the maze is this table. Each cell adds up its walls: up 1, right 2, down 4, left 8.',
  },
  lynxCell: { es: 'El lince está en {sum}', en: 'The lynx is on {sum}' },
  won: { es: '¡Prueba superada!', en: 'Trial passed!' },
  timeout: { es: 'Se acabó el tiempo', en: 'Time is up' },
  perfect: {
    es: 'Ni un paso de más: has ido por el camino más corto.',
    en: 'Not one step too many: you took the shortest path.',
  },
  wonDetail: {
    es: 'El camino más corto tiene {shortest} pasos y tú has dado {steps}.',
    en: 'The shortest path has {shortest} steps, and you took {steps}.',
  },
  timeoutDetail: {
    es: 'La sala sigue siendo la misma: ya conoces un trozo.',
    en: 'The room stays the same: you know part of it now.',
  },
  helped: { es: 'Con ayuda de La Gata', en: 'With La Gata’s help' },
  modified: { es: 'Con el código modificado', en: 'With modified code' },
  next: { es: 'Siguiente prueba', en: 'Next trial' },
  again: { es: 'Repetir la sala', en: 'Repeat the room' },
});

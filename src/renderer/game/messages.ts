import { catalogue } from '../../core/text/catalogue';

export const gameMessages = catalogue({
  maze: { es: 'Laberinto de {size} por {size}', en: 'Maze of {size} by {size}' },
  playedMaze: {
    es: 'Laberinto de {size} por {size}. Mueve al lince con las flechas hasta la salida, abajo a la derecha.',
    en: 'Maze of {size} by {size}. Move the lynx with the arrows to the exit, at the bottom right.',
  },
  steps: { es: 'Pasos', en: 'Steps' },
  bumps: { es: 'Choques', en: 'Bumps' },
  time: { es: 'Tiempo', en: 'Time' },
  timeLeft: { es: 'Quedan', en: 'Time left' },
  efficiency: { es: 'Eficiencia', en: 'Efficiency' },
  percent: { es: '{value}\u00a0%', en: '{value}%' },
  position: {
    es: 'Fila {row}, columna {column}. Abierto: {open}.',
    en: 'Row {row}, column {column}. Open: {open}.',
  },
  visited: { es: '{side} (ya pisado)', en: '{side} (visited)' },
  bumped: { es: 'Pared: {side}. Choque {bumps}.', en: 'Wall: {side}. Bump {bumps}.' },
  keyAt: {
    es: 'La llave está en la fila {row}, columna {column}.',
    en: 'The key is at row {row}, column {column}.',
  },
  gotKey: { es: 'Tienes la llave.', en: 'You have the key.' },
  gataSays: { es: 'La Gata dice: {side}.', en: 'La Gata says: {side}.' },
  won: { es: 'Has llegado a la salida.', en: 'You have reached the exit.' },
  timeout: { es: 'Se ha acabado el tiempo.', en: 'Time is up.' },
});

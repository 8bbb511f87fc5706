import type { Direccion, Lugar, Resultado, Sala } from './tipos';

const PASOS = {
  arriba: { dx: 0, dy: -1, pared: 1 },
  derecha: { dx: 1, dy: 0, pared: 2 },
  abajo: { dx: 0, dy: 1, pared: 4 },
  izquierda: { dx: -1, dy: 0, pared: 8 },
};

// Intenta mover al lince una casilla y cuenta qué ha pasado.
export function mover(sala: Sala, lince: Lugar, direccion: Direccion): Resultado {
  const paso = PASOS[direccion];
  const casilla = sala.laberinto[lince.y][lince.x];

  // El operador & deja solo el bit de esa pared: si no da 0, la pared está ahí.
  if (casilla & paso.pared) {
    return 'choque';
  }

  lince.x += paso.dx;
  lince.y += paso.dy;

  if (lince.x === sala.salida.x && lince.y === sala.salida.y) {
    return 'victoria';
  }
  return 'paso';
}

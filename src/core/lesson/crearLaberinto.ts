import type { Laberinto } from './tipos';

// Cada casilla es la suma de sus paredes: arriba 1, derecha 2, abajo 4, izquierda 8.
const ARRIBA = { dx: 0, dy: -1, pared: 1, opuesta: 4 };
const DERECHA = { dx: 1, dy: 0, pared: 2, opuesta: 8 };
const ABAJO = { dx: 0, dy: 1, pared: 4, opuesta: 1 };
const IZQUIERDA = { dx: -1, dy: 0, pared: 8, opuesta: 2 };

// Excava en profundidad: avanza mientras puede y, si no, vuelve sobre sus pasos.
export function crearLaberinto(lado: number, aleatorio: () => number): Laberinto {
  const laberinto: Laberinto = [];
  for (let y = 0; y < lado; y++) laberinto.push(new Array<number>(lado).fill(15));

  const pila = [{ x: 0, y: 0 }];
  while (pila.length > 0) {
    const { x, y } = pila[pila.length - 1];

    // Una vecina que aún vale 15 tiene sus cuatro paredes: nadie la ha visitado.
    const opciones = [];
    if (y > 0 && laberinto[y - 1][x] === 15) opciones.push(ARRIBA);
    if (x < lado - 1 && laberinto[y][x + 1] === 15) opciones.push(DERECHA);
    if (y < lado - 1 && laberinto[y + 1][x] === 15) opciones.push(ABAJO);
    if (x > 0 && laberinto[y][x - 1] === 15) opciones.push(IZQUIERDA);

    if (opciones.length === 0) {
      pila.pop();
    } else {
      const elegida = opciones[Math.floor(aleatorio() * opciones.length)];
      const vecina = { x: x + elegida.dx, y: y + elegida.dy };
      laberinto[y][x] -= elegida.pared;
      laberinto[vecina.y][vecina.x] -= elegida.opuesta;
      pila.push(vecina);
    }
  }
  return laberinto;
}

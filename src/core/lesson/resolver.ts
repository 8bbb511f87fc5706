import type { Busqueda, Laberinto, Lugar } from './tipos';

const LADOS = [
  { dx: 0, dy: -1, pared: 1 },
  { dx: 1, dy: 0, pared: 2 },
  { dx: 0, dy: 1, pared: 4 },
  { dx: -1, dy: 0, pared: 8 },
];

// La Gata busca en anchura: mira lo que está a un paso, luego a dos, luego a tres…
export function resolver(laberinto: Laberinto, inicio: Lugar, salida: Lugar): Busqueda {
  // De cada casilla descubierta apunta desde cuál llegó.
  const desde = laberinto.map((fila) => new Array<Lugar>(fila.length));
  desde[inicio.y][inicio.x] = inicio;

  const cola = [inicio];
  const examinadas: Lugar[] = [];
  while (cola.length > 0) {
    const actual = cola.shift() as Lugar;
    examinadas.push(actual);

    if (actual.x === salida.x && actual.y === salida.y) {
      // El camino más corto sale de seguir los apuntes hacia atrás.
      const camino = [];
      for (let lugar = actual; lugar !== inicio; lugar = desde[lugar.y][lugar.x]) {
        camino.push(lugar);
      }
      camino.push(inicio);
      return { examinadas, camino: camino.reverse() };
    }

    for (const hacia of LADOS) {
      if (laberinto[actual.y][actual.x] & hacia.pared) continue;
      const vecina = { x: actual.x + hacia.dx, y: actual.y + hacia.dy };
      if (desde[vecina.y][vecina.x]) continue;
      desde[vecina.y][vecina.x] = actual;
      cola.push(vecina);
    }
  }
  return { examinadas, camino: [] }; // La salida no se puede alcanzar.
}

import type { Angulos, Direccion } from './tipos';

// Grados que hay que superar para que el lince se mueva.
export const UMBRAL = 14;

// Convierte los dos ángulos del móvil o de la micro:bit en una dirección.
export function inclinacion(lectura: Angulos, cero: Angulos, umbral = UMBRAL): Direccion | null {
  // 1. Calibrar: se resta el cero y se redondea a décimas de grado.
  const dx = Math.round((lectura.gamma - cero.gamma) * 10) / 10;
  const dy = Math.round((lectura.beta - cero.beta) * 10) / 10;

  // 2. Zona muerta: el temblor de la mano no cuenta.
  if (Math.max(Math.abs(dx), Math.abs(dy)) <= umbral) {
    return null;
  }

  // 3. Gana el eje más inclinado.
  if (Math.abs(dx) > Math.abs(dy)) {
    return dx > 0 ? 'derecha' : 'izquierda';
  }
  return dy > 0 ? 'abajo' : 'arriba';
}

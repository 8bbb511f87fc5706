// The signatures of the five programs. Pupils' saved code relies on them: an incompatible change
// needs a new LESSON_API and a migration.
export const LESSON_API = 1;

export type Laberinto = number[][];
export type Direccion = 'arriba' | 'derecha' | 'abajo' | 'izquierda';
export type Resultado = 'choque' | 'paso' | 'victoria';

export interface Lugar {
  x: number;
  y: number;
}

export interface Sala {
  laberinto: Laberinto;
  salida: Lugar;
  llave: Lugar | null;
}

export interface Busqueda {
  examinadas: Lugar[];
  camino: Lugar[];
}

export interface Angulos {
  beta: number;
  gamma: number;
}

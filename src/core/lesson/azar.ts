// Fabrica una serie de números entre 0 y 1 que parecen al azar.
// No lo son: la misma semilla da siempre la misma serie.
// La receta se llama mulberry32. Sirve para jugar, no para guardar secretos.
export function azar(semilla: number): () => number {
  let estado = semilla;

  return function siguiente() {
    // El estado avanza siempre lo mismo y se queda con 32 bits.
    estado = (estado + 0x6d2b79f5) >>> 0;

    // Se barajan sus bits para que dos estados seguidos no se parezcan.
    let mezcla = Math.imul(estado ^ (estado >>> 15), estado | 1);
    mezcla = mezcla ^ (mezcla + Math.imul(mezcla ^ (mezcla >>> 7), mezcla | 61));
    mezcla = (mezcla ^ (mezcla >>> 14)) >>> 0;

    return mezcla / 2 ** 32;
  };
}

import { catalogue } from '../text/catalogue';

export const ghostFileMessages = catalogue({
  empty: {
    es: 'El archivo está vacío. Suele pasar al sacar el pendrive antes de tiempo: pide otra copia.',
    en: 'The file is empty, which happens when a pendrive is pulled too soon. Ask for another copy.',
  },
  tooLarge: {
    es: 'El archivo pasa de {max} kB, demasiado para un fantasma. Comprueba que es el que querías.',
    en: 'The file is over {max} kB, too much for a ghost. Check that it is the one you meant.',
  },
  foreign: {
    es: 'Ese archivo no es un fantasma. Pide a tu rival el que sale con «Guardar mi fantasma»: acaba en {ending}.',
    en: 'That file is not a ghost. Ask your rival for the one made by “Save my ghost”: it ends in {ending}.',
  },
  damaged: {
    es: 'El fantasma está incompleto o alguien lo ha cambiado. Pide a tu rival que lo guarde otra vez.',
    en: 'The ghost is incomplete, or somebody has changed it. Ask your rival to save it again.',
  },
  newer: {
    es: 'El fantasma viene de una versión más nueva del programa. Actualiza este equipo para abrirlo.',
    en: 'The ghost comes from a newer version of the program. Update this PC to open it.',
  },
  unfair: {
    es: 'Esa carrera se hizo con La Gata o con el código cambiado, así que no vale para un desafío.',
    en: 'That run used La Gata or changed code, so it does not count in a challenge.',
  },
  unreadable: {
    es: 'No se ha podido leer el archivo. Comprueba que el pendrive sigue puesto.',
    en: 'The file could not be read. Check that the pendrive is still plugged in.',
  },
});

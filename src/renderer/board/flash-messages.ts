import { catalogue } from '../../core/text/catalogue';

export const flashMessages = catalogue({
  ask: { es: '¿Cargar el programa en {name}?', en: 'Load the program onto {name}?' },
  erases: {
    es: 'Se borrará el programa que tiene ahora la placa. Si es de alguien, comprueba antes que guarda una copia.',
    en: 'The program now on the board will be erased. If it is somebody’s, first make sure that they have a copy.',
  },
  go: { es: 'Borrar y cargar', en: 'Erase and load' },
  save: { es: 'Guardar el archivo .hex', en: 'Save the .hex file' },
  progress: { es: 'Progreso de la carga', en: 'Loading progress' },
  step: { es: 'Paso {step} de {steps}: {what}', en: 'Step {step} of {steps}: {what}' },
  copying: { es: 'copiando el programa…', en: 'copying the program…' },
  restarting: { es: 'la placa lo graba y se reinicia…', en: 'the board stores it and restarts…' },
  listening: { es: 'esperando sus primeros datos…', en: 'waiting for its first data…' },
  done: {
    es: 'Programa cargado: la placa ya envía su inclinación.',
    en: 'Program loaded: the board is now sending its tilt.',
  },

  noHex: {
    es: 'A esta instalación le falta el archivo controller.hex. Instala o descomprime el programa de nuevo.',
    en: 'This installation lacks the file controller.hex. Install or unpack the program again.',
  },
  noDrive: {
    es: 'No aparece la unidad MICROBIT de esta placa. Vuelve a conectarla. Si este equipo bloquea las unidades USB, guarda el archivo y cárgalo desde otro.',
    en: 'This board’s MICROBIT drive is not there. Plug it in again. If this machine blocks USB drives, save the file and load it from another.',
  },
  notMounted: {
    es: 'La unidad MICROBIT no está montada. Ábrela una vez en el gestor de archivos y vuelve a intentarlo.',
    en: 'The MICROBIT drive is not mounted. Open it once in the file manager and try again.',
  },
  whichDrive: {
    es: 'No se sabe qué unidad MICROBIT es la de esta placa, así que no se ha borrado ninguna. Deja conectada solo esta y vuelve a intentarlo.',
    en: 'It is not known which MICROBIT drive is this board’s, so none was erased. Leave only this board plugged in and try again.',
  },
  inMaintenance: {
    es: 'La placa está en modo de mantenimiento, y ahí no se copia nada. Vuelve a conectarla sin tocar el botón de reinicio.',
    en: 'The board is in maintenance mode, and nothing is copied there. Plug it in again without touching the reset button.',
  },
  driveBlocked: {
    es: 'Este equipo no deja escribir en la unidad MICROBIT ({detail}). Guarda el archivo y cárgalo desde otro equipo.',
    en: 'This machine does not allow writing to the MICROBIT drive ({detail}). Save the file and load it from another machine.',
  },
  copyCut: {
    es: 'La carga se ha interrumpido. Vuelve a conectar la placa, con otro cable si puedes, e inténtalo otra vez: no se ha estropeado.',
    en: 'Loading was interrupted. Plug the board in again, with another cable if you can, and try once more: it is not harmed.',
  },
  ignored: {
    es: 'El archivo se ha copiado, pero la placa no lo ha grabado. Vuelve a conectarla e inténtalo otra vez.',
    en: 'The file was copied, but the board did not store it. Plug it in again and try once more.',
  },
  noFrames: {
    es: 'La placa ha aceptado el programa, pero no llegan sus datos. Pulsa su botón de reinicio o vuelve a conectarla.',
    en: 'The board accepted the program, but its data does not arrive. Press its reset button or plug it in again.',
  },
  failTransfer: {
    es: 'El programa no ha llegado entero a la placa. Inténtalo otra vez, con otro cable o en otro conector USB. Su archivo FAIL.TXT dice: «{detail}»',
    en: 'The program did not reach the board whole. Try again, with another cable or USB socket. Its FAIL.TXT says: “{detail}”',
  },
  failFile: {
    es: 'La placa no entiende el archivo. Inténtalo otra vez; si se repite, hay que actualizar su firmware siguiendo la guía de microbit.org. Su archivo FAIL.TXT dice: «{detail}»',
    en: 'The board does not understand the file. Try again; if it happens again, update its firmware by the guide at microbit.org. Its FAIL.TXT says: “{detail}”',
  },
  failBoard: {
    es: 'La placa no ha podido grabar el programa. Quítale las pilas y los accesorios, y vuelve a conectarla; si se repite, usa otra. Su archivo FAIL.TXT dice: «{detail}»',
    en: 'The board could not store the program. Take off its batteries and accessories, and plug it in again; if it happens again, use another. Its FAIL.TXT says: “{detail}”',
  },
});

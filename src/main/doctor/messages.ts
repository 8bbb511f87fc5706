import { catalogue } from '../../core/text/catalogue';

export const doctorMessages = catalogue({
  help: {
    es: `Revisa este equipo: placa, permiso del puerto, carpeta de guardado, pantalla y versiones.
Cierra antes la aplicación, o encontrará la placa ocupada.

Uso: camara doctor [--json] [--serial RUTA] [--data-dir CARPETA]

Termina con 1 si hay algún problema, y con 0 si solo hay avisos, como no tener placa conectada.`,
    en: `Checks this machine: board, port permission, save folder, screen and versions.
Close the app first, or the board will be found in use.

Usage: camara doctor [--json] [--serial PATH] [--data-dir DIR]

It exits with 1 if there is a problem, and with 0 if there are only warnings, such as no board.`,
  },
});

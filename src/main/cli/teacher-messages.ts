import { catalogue } from '../../core/text/catalogue';

export const teacherCliMessages = catalogue({
  unreadable: {
    es: '{code, select, ENOENT {No existe el archivo «{path}».} EISDIR {«{path}» es una carpeta, y hace falta un archivo.} EACCES {No hay permiso para leer «{path}».} other {No se puede leer «{path}» ({code}).}}',
    en: '{code, select, ENOENT {There is no file “{path}”.} EISDIR {“{path}” is a folder, and a file is needed.} EACCES {There is no permission to read “{path}”.} other {“{path}” cannot be read ({code}).}}',
  },
  rosterHelp: {
    es: `Uso: camara roster ARCHIVO [--json]

Muestra cómo se lee una lista de clase: texto, CSV o .xlsx, de hasta 5000 filas y 5 MB.
Con «-» como archivo, lee la entrada estándar. Solo se conservan los nombres.`,
    en: `Usage: camara roster FILE [--json]

Shows how a class list is read: text, CSV or .xlsx, of up to 5000 rows and 5 MB.
With “-” as the file, it reads standard input. Only the names are kept.`,
  },
  rosterNeeded: {
    es: 'Falta el archivo con la lista: camara roster ARCHIVO.',
    en: 'The file with the list is missing: camara roster FILE.',
  },
  pupilCount: {
    es: '{count, plural, one {# alumno} other {# alumnos}}.',
    en: '{count, plural, one {# pupil} other {# pupils}}.',
  },
});

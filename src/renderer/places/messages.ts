import { diskProblems } from '../../core/files/disk-messages';
import { catalogue } from '../../core/text/catalogue';

export const placeMessages = catalogue({
  ...diskProblems,
  shortcuts: { es: 'Lugares', en: 'Places' },
  home: { es: 'Carpeta personal', en: 'Home folder' },
  station: { es: 'Datos de la estación', en: 'The station’s data' },
  root: { es: 'Todo el equipo', en: 'The whole computer' },
  lookAgain: { es: 'Buscar pendrives', en: 'Look for pendrives' },
  trail: { es: 'Estás en', en: 'You are in' },
  folders: { es: 'Carpetas', en: 'Folders' },
  noFolders: { es: 'Aquí dentro no hay más carpetas.', en: 'There are no more folders in here.' },
  files: {
    es: '{files, plural, =0 {No contiene archivos.} one {Contiene # archivo.} other {Contiene # archivos.}}',
    en: '{files, plural, =0 {It holds no files.} one {It holds # file.} other {It holds # files.}}',
  },
  more: {
    es: 'Hay {more, number} carpetas más que no caben en la lista.',
    en: '{more, number} more folders do not fit in the list.',
  },
  looking: { es: 'Buscando…', en: 'Looking…' },
  newFolder: { es: 'Carpeta nueva', en: 'New folder' },
  create: { es: 'Crear', en: 'Create' },
  choose: { es: 'Elegir esta carpeta', en: 'Choose this folder' },
  badFolderName: {
    es: 'Ese nombre no vale para una carpeta. No puede empezar ni acabar en punto, ni llevar \\ / : * ? " < > |',
    en: 'A folder cannot have that name. It may not begin or end with a full stop, or hold \\ / : * ? " < > |',
  },
  noAnswer: {
    es: 'La estación no responde. Comprueba que sigue en marcha.',
    en: 'The station does not answer. Check that it is still running.',
  },
});

// docs/es/privacidad.md says the same at more length. A line break separates a list's items.
import { catalogue } from '../../../core/text/catalogue';
import { titles } from '../title-messages';

export const privacyMessages = catalogue({
  title: titles.privacy,
  lead: {
    es: 'La aplicación no envía nada a nadie: no tiene cuentas, anuncios ni estadísticas de uso. Lo que haces se queda en archivos que controláis tú y tu centro.',
    en: 'The app sends nothing to anybody: it has no accounts, adverts or usage statistics. What you do stays in files that you and your school control.',
  },
  keptTitle: { es: 'Qué guarda tu cuaderno', en: 'What your notebook keeps' },
  kept: {
    es: 'El nombre y el grupo, si los escribes. Vale un alias.\nTus respuestas, tus ejercicios, tu código y las tareas que has hecho.\nCada partida que terminas: la sala, cada movimiento con su instante, el control y el umbral, y si hubo ayuda o código propio.\nLas grabaciones del sensor que tú inicias: sus ángulos, el título que les pones y una huella corta que distingue una placa de otra.\nTus cronometrajes, tu umbral cómodo y tus ensayos a ciegas.\nLas partidas de otras personas que abres como fantasmas, con el nombre que traigan.',
    en: 'Your name and class, if you type them. An alias will do.\nYour answers, exercises and code, and the tasks that you have done.\nEvery run that you finish: the room, each move with its instant, the control and threshold, and whether there was help or code of your own.\nThe sensor recordings that you start: their angles, the title that you give them, and a short digest that tells one board from another.\nYour stopwatch times, your comfortable threshold and your blind trials.\nOther people’s runs that you open as ghosts, with whatever name they carry.',
  },
  notKeptTitle: { es: 'Qué no se guarda', en: 'What is not kept' },
  notKept: {
    es: 'Las lecturas del sensor mientras no grabas: mueven al lince y se olvidan.\nTu imagen, tu voz o tu ubicación: la aplicación no usa cámara, micrófono ni GPS.',
    en: 'The sensor’s readings while you are not recording: they move the lynx and are forgotten.\nYour picture, voice or location: the app uses no camera, microphone or GPS.',
  },
  whereTitle: { es: 'Dónde está y quién puede verlo', en: 'Where it is and who can see it' },
  where: {
    es: 'En un archivo que lleva tu nombre, dentro de la carpeta que indica «Abrir y guardar». Si esa carpeta falla, se guarda en este equipo hasta que vuelva.\nNo tiene contraseña: cualquiera que entre en la carpeta puede leerlo o cambiarlo. No escribas en él nada privado.\nLas gráficas de toda la clase se hacen con los cuadernos, pero no muestran nombres.\nAparte, el equipo recuerda los ajustes, la carpeta elegida, la dirección del capítulo y qué archivo estaba abierto.',
    en: 'In a file that bears your name, in the folder shown under “Open and save”. If that folder fails, it is saved on this computer until the folder is back.\nIt has no password: anybody who gets into the folder can read or change it. Write nothing private in it.\nThe whole class’s graphs are made from the notebooks, but show no names.\nBesides that, the computer remembers the settings, the chosen folder, the chapter’s address and which file was open.',
  },
  whereOnWeb: {
    es: 'En el almacenamiento de este navegador, junto con los ajustes y una copia de la aplicación para usarla sin conexión.\nNo tiene contraseña: cualquiera que use este navegador puede abrirlo. No escribas en él nada privado.\nEl servidor del que descargas esta página ve tu dirección IP, como cualquier web, pero nunca recibe tu cuaderno.',
    en: 'In this browser’s storage, with the settings and a copy of the app for use offline.\nIt has no password: anybody who uses this browser can open it. Write nothing private in it.\nThe server that this page comes from sees your IP address, like any website, but never receives your notebook.',
  },
  eraseTitle: { es: 'Cómo se borra', en: 'How to erase it' },
  erase: {
    es: 'Pulsa «Dejar listo para la siguiente clase». Eso cierra el cuaderno, pero no lo borra.\nDespués borra su archivo con el gestor de archivos, y también las copias e informes que hayas sacado.',
    en: 'Press “Clear for the next class”. That closes the notebook, but does not erase it.\nThen delete its file with the file manager, and any copies and reports that you have made.',
  },
  eraseOnWeb: {
    es: 'En «Abrir y guardar», pulsa «Dejar listo para la siguiente clase» y luego «Borrar» junto a tu cuaderno.\nO borra los datos de este sitio en los ajustes del navegador. Las copias descargadas hay que borrarlas aparte.',
    en: 'Under “Open and save”, press “Clear for the next class” and then “Erase” beside your notebook.\nOr clear this site’s data in the browser’s settings. Downloaded copies must be deleted separately.',
  },
  examTitle: { es: 'Los exámenes van aparte', en: 'Exams are separate' },
  exam: {
    es: 'Un examen no toca tu cuaderno. Guarda, cifrados, tus respuestas, tus movimientos y los tiempos, y anota los reinicios, las desconexiones y las veces que sales de su ventana.\nTu nombre y tu nota solo están en los archivos de tu docente, que tiene una hoja de protección de datos con los detalles.',
    en: 'An exam does not touch your notebook. It keeps your answers, moves and times, encrypted, and notes restarts, disconnections and each time you leave its window.\nYour name and mark are only in your teacher’s files, and your teacher has a data-protection sheet with the details.',
  },
});

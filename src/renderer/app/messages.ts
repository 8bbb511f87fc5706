import { catalogue } from '../../core/text/catalogue';

export const PRODUCT_NAME = 'La Cámara de la Verdad';

export const appMessages = catalogue({
  play: { es: 'Jugar', en: 'Play' },
  inside: { es: 'Por dentro', en: 'Inside' },
  lab: { es: 'Laboratorio', en: 'Lab' },
  notebook: { es: 'Cuaderno', en: 'Notebook' },
  exam: { es: 'Examen', en: 'Exam' },
  teacher: { es: 'Docente', en: 'Teacher' },
  station: { es: 'Ajustes', en: 'Settings' },
  sections: { es: 'Secciones', en: 'Sections' },
  screens: { es: 'Pantallas de esta sección', en: 'Screens in this section' },
  skip: { es: 'Saltar al contenido', en: 'Skip to the content' },
  notFound: { es: 'Aquí no hay ninguna pantalla', en: 'There is no screen here' },
  notFoundWhy: {
    es: 'La dirección está mal escrita, o esa pantalla solo existe en la aplicación de escritorio.',
    en: 'The address is mistyped, or that screen only exists in the desktop app.',
  },
  backToGame: { es: 'Volver al juego', en: 'Back to the game' },
  failed: { es: 'Esta pantalla ha fallado', en: 'This screen has failed' },
  failedWhy: {
    es: 'Las demás siguen funcionando y tu trabajo no se ha tocado. Recarga para volver a intentarlo.',
    en: 'The others still work, and your work is untouched. Reload to try again.',
  },
  reload: { es: 'Recargar', en: 'Reload' },
  disconnected: {
    es: 'La estación se ha cerrado. Puedes seguir con el teclado, pero no llega la micro:bit ni se guarda nada: arráncala otra vez y abre su nueva dirección.',
    en: 'The station has closed. You can go on with the keyboard, but the micro:bit is not heard and nothing is saved: start it again and open its new address.',
  },
});

import { catalogue } from '../../../core/text/catalogue';

export const bannerMessages = catalogue({
  modified: {
    es: 'Código modificado: el juego usa tu versión de {names}.',
    en: 'Modified code: the game uses your version of {names}.',
  },
  see: { es: 'Ver mi código', en: 'See my code' },
  back: { es: 'Volver al original', en: 'Back to the original' },
  switchedOff: {
    es: 'Tu versión de {name} se ha desactivado y vuelve la original.',
    en: 'Your version of {name} has been switched off and the original is back.',
  },
  mend: { es: 'Arreglarla', en: 'Mend it' },
  dismiss: { es: 'Entendido', en: 'Understood' },
  waiting: {
    es: 'Este cuaderno guarda cambios en {names}. No se ejecutan hasta que tú lo pidas.',
    en: 'This notebook holds changes to {names}. They do not run until you ask.',
  },
  applySaved: { es: 'Usar esos cambios', en: 'Use those changes' },
  notNow: { es: 'Seguir con el original', en: 'Keep the original' },
  atLine: { es: 'Línea {line}: {text}', en: 'Line {line}: {text}' },
  inProgram: { es: 'En {name}. {text}', en: 'In {name}. {text}' },
});

import { catalogue } from '../../core/text/catalogue';

export const aboutMessages = catalogue({
  title: { es: 'Acerca de', en: 'About' },
  lead: {
    es: 'Un laberinto con semilla que enseña el código que lo hace funcionar. Versión {version}.',
    en: 'A seeded maze that shows the code that makes it work. Version {version}.',
  },
  lesson: { es: 'La lección', en: 'The lesson' },
  credit: {
    es: 'Esta aplicación acompaña a «Chismes del Lince 61: laberinto aleatorio», un capítulo de montesteam.org para 1.º de Bachillerato. De él vienen la idea, las actividades y los personajes: el Lince de la Noche y la Gata Montesa. Los textos, los dibujos y el código son propios.',
    en: 'This app accompanies “Chismes del Lince 61: laberinto aleatorio”, a chapter of montesteam.org for the first year of Bachillerato. The idea, the activities and the characters, El Lince de la Noche and La Gata Montesa, come from it. The text, the art and the code are our own.',
  },
  codes: {
    es: 'Un código de sala da siempre el mismo laberinto en esta aplicación, pero no tiene por qué coincidir con el de la página del capítulo.',
    en: 'A room code always gives the same maze in this app, but it need not match the one on the chapter’s page.',
  },
  licence: { es: 'Licencia', en: 'Licence' },
  licenceText: {
    es: 'Es software libre con licencia MIT y no se conecta a ninguna red. La letra es Atkinson Hyperlegible, del Braille Institute, con licencia SIL Open Font License. micro:bit es una marca de la Micro:bit Educational Foundation.',
    en: 'It is free software under the MIT licence, and connects to no network. The typeface is Atkinson Hyperlegible, by the Braille Institute, under the SIL Open Font License. micro:bit is a trademark of the Micro:bit Educational Foundation.',
  },
});

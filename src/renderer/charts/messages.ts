import { catalogue } from '../../core/text/catalogue';

export const chartMessages = catalogue({
  described: {
    es: 'Gráfica: {title}. Eje horizontal: {x}. Eje vertical: {y}. Sus datos están en la tabla.',
    en: 'Chart: {title}. Horizontal axis: {x}. Vertical axis: {y}. Its data is in the table.',
  },
  table: { es: 'Ver tabla', en: 'Show table' },
  image: { es: 'Guardar imagen', en: 'Save image' },
  imageFailed: {
    es: 'No se ha podido crear la imagen. Prueba otra vez o haz una captura de pantalla.',
    en: 'The image could not be made. Try again, or take a screenshot.',
  },
  rows: {
    es: 'Filas {from, number} a {to, number} de {total, number}',
    en: 'Rows {from, number} to {to, number} of {total, number}',
  },
  previous: { es: 'Anteriores', en: 'Previous' },
  next: { es: 'Siguientes', en: 'Next' },
});

import { catalogue } from '../../core/text/catalogue';

export const figureMessages = catalogue({
  cell: { es: 'Casilla con paredes: {walls}', en: 'A cell with walls: {walls}' },
  grid: {
    es: 'Sala de {size} por {size}. Las columnas son letras y las filas, números; A1 está arriba a la izquierda.',
    en: 'A room of {size} by {size}. Columns are letters and rows are numbers; A1 is top left.',
  },
  visited: { es: 'Ya visitadas: {cells}.', en: 'Already visited: {cells}.' },
  shaded: {
    es: 'Las casillas sombreadas ya están visitadas.',
    en: 'Shaded cells have been visited.',
  },
  ways: { es: '{cell} se abre a {cells}.', en: '{cell} opens onto {cells}.' },
  stack: { es: 'Pila, del fondo a la cima', en: 'Stack, from bottom to top' },
  numbers: { es: 'Próximos números al azar', en: 'Next random numbers' },
  angles: { es: 'Ángulos', en: 'Angles' },
  reading: { es: 'Lectura', en: 'Reading' },
  zero: { es: 'Cero', en: 'Zero' },
  readings: { es: 'Lecturas: {values}', en: 'Readings: {values}' },
  room: { es: 'Sala de {size} por {size}', en: 'A room of {size} by {size}' },
});

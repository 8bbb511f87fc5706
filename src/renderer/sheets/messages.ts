import { catalogue } from '../../core/text/catalogue';

export const sheetMessages = catalogue({
  xlsx: { es: 'Guardar .xlsx', en: 'Save .xlsx' },
  csv: { es: 'Guardar CSV', en: 'Save CSV' },
  copy: { es: 'Copiar como tabla', en: 'Copy as a table' },
  copied: {
    es: 'Tabla copiada: pégala en tu hoja de cálculo.',
    en: 'Table copied: paste it into your spreadsheet.',
  },
  notCopied: {
    es: 'No se ha podido copiar. Guarda la tabla como .xlsx.',
    en: 'It could not be copied. Save the table as .xlsx.',
  },
  notSaved: {
    es: 'No se ha podido crear el .xlsx. Guarda la tabla como CSV.',
    en: 'The .xlsx could not be made. Save the table as CSV.',
  },
});

import { catalogue } from '../../core/text/catalogue';

export const copyMessages = catalogue({
  station: { es: 'Copia en este equipo', en: 'Copy on this computer' },
  folder: { es: 'Copia en la carpeta del examen', en: 'Copy in the exam’s folder' },
  works: { es: 'lista', en: 'ready' },
  written: { es: 'guardada y comprobada', en: 'saved and checked' },
  fails: { es: 'falla', en: 'failing' },
  oneFails: {
    es: 'Falla una de las dos copias. Avisa a quien vigila; la otra funciona y puedes seguir.',
    en: 'One of the two copies is failing. Tell the invigilator; the other works, and you can go on.',
  },
  bothFail: {
    es: 'No se puede guardar en ningún sitio. No apagues el equipo y avisa ya a quien vigila.',
    en: 'Nothing can be saved anywhere. Do not switch the computer off, and tell the invigilator now.',
  },
  retry: { es: 'Comprobar otra vez', en: 'Check again' },
  other: { es: 'Elegir otra carpeta', en: 'Choose another folder' },
});

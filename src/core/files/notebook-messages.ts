import { catalogue } from '../text/catalogue';

export const notebookProblems = catalogue({
  notANotebook: {
    es: 'No es un cuaderno. Busca un archivo cuyo nombre acabe en «.cuaderno.json».',
    en: 'It is not a notebook. Look for a file whose name ends in “.cuaderno.json”.',
  },
  notebookEmpty: {
    es: 'El archivo está vacío: quizá no terminó de copiarse. Busca el original.',
    en: 'The file is empty: perhaps it was not fully copied. Look for the original.',
  },
  notebookDamaged: {
    es: 'El cuaderno está dañado: se ha copiado a medias o se ha cambiado a mano. Busca otra copia.',
    en: 'The notebook is damaged: it was only partly copied, or changed by hand. Look for another copy.',
  },
  notebookInvalid: {
    es: 'El cuaderno está dañado: el dato «{where}» falta o no es válido. Busca otra copia.',
    en: 'The notebook is damaged: “{where}” is missing or not valid. Look for another copy.',
  },
  notebookNewer: {
    es: 'El cuaderno viene de una versión más nueva del programa (formato {version}; esta lee hasta el {known}). Actualiza el programa para abrirlo.',
    en: 'The notebook comes from a newer version of the program (format {version}; this one reads up to {known}). Update the program to open it.',
  },
  notebookTooLarge: {
    es: 'El archivo es demasiado grande: un cuaderno ocupa como mucho {most, number} MB.',
    en: 'The file is too large: a notebook takes {most, number} MB at most.',
  },
});

export type NotebookProblemId = keyof typeof notebookProblems;

import { catalogue } from '../../../core/text/catalogue';

export const editorMessages = catalogue({
  editorOf: { es: 'Editor de {name}', en: 'Editor for {name}' },
  apply: { es: 'Aplicar', en: 'Apply' },
  undo: { es: 'Deshacer', en: 'Undo' },
  redo: { es: 'Rehacer', en: 'Redo' },
  compare: { es: 'Comparar con el original', en: 'Compare with the original' },
  restore: { es: 'Restaurar', en: 'Restore' },
  restored: {
    es: 'Has vuelto al punto de partida. Con Deshacer recuperas tu texto.',
    en: 'You are back at the starting point. Undo brings your text back.',
  },
  trying: { es: 'Probando tu código…', en: 'Trying your code…' },
  applied: {
    es: 'Aplicado: el juego ya usa este código.',
    en: 'Applied: the game now uses this code.',
  },
  untouched: {
    es: 'Escribe tus cambios y aplícalos con el botón o con Ctrl+Intro.',
    en: 'Type your changes and apply them with the button or with Ctrl+Enter.',
  },
  pending: {
    es: 'Hay cambios sin aplicar. Tu texto se guarda solo en el cuaderno.',
    en: 'There are changes to apply. Your text saves itself in the notebook.',
  },
  legend: {
    es: 'Con − y tachado, lo que había. Con +, lo tuyo.',
    en: 'What was there has a − and is struck out. Yours has a +.',
  },
  printed: {
    es: 'Lo que ha escrito console.log al probarlo',
    en: 'What console.log wrote during the trial',
  },
  controlCharacter: { es: 'Carácter de control', en: 'Control character' },
  selectionDeleted: { es: 'Selección borrada', en: 'Selection deleted' },
});

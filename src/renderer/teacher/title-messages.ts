import { catalogue } from '../../core/text/catalogue';

export const teacherTitles = catalogue({
  prepare: { es: 'Preparar examen', en: 'Prepare an exam' },
  mark: { es: 'Corregir', en: 'Mark' },
});

export const PREPARE_PATH = '/preparar';
export const MARK_PATH = '/corregir';

import { catalogue } from '../../core/text/catalogue';

export const titleMessages = catalogue({ title: { es: 'Examen', en: 'Exam' } });

import { catalogue } from '../../core/text/catalogue';

export const titles = catalogue({
  guide: { es: 'Tareas', en: 'Tasks' },
  reading: { es: 'Lectura', en: 'Reading' },
  report: { es: 'Informe', en: 'Report' },
  archive: { es: 'Abrir y guardar', en: 'Open and save' },
  privacy: { es: 'Privacidad', en: 'Privacy' },

  a1: { es: 'La misma semilla', en: 'The same seed' },
  a2: { es: 'Un plan para salir', en: 'A plan to get out' },
  a3: { es: 'Paredes que son números', en: 'Walls that are numbers' },
  a4: { es: 'Un minuto de quietud', en: 'A minute of stillness' },
  a5: { es: 'Dos sensores, una rampa', en: 'Two sensors, one ramp' },
  a6: { es: 'Con cero y sin cero', en: 'With a zero and without' },
  a7: { es: 'Cambia el umbral', en: 'Change the threshold' },
  a8: { es: 'Cuánto trabaja La Gata', en: 'How hard La Gata works' },
  r1: { es: 'Llega a la salida', en: 'Reach the exit' },
  r2: { es: 'Tu umbral cómodo', en: 'Your comfortable threshold' },
  r3: { es: 'Perfecto entre la niebla', en: 'Perfect in the fog' },
  r4: { es: 'Duelo de códigos', en: 'A duel of codes' },
  r5: { es: 'Diez salas, una gráfica', en: 'Ten rooms, one graph' },
  r6: { es: 'Una salida con llave', en: 'An exit with a key' },
  r7: { es: 'Tu propio generador', en: 'Your own generator' },
  r8: { es: 'El umbral de la clase', en: 'The class’s threshold' },

  notes: { es: 'Enunciado y respuestas', en: 'Statement and answers' },
  allTasks: { es: 'Todas las tareas', en: 'All the tasks' },
  done: { es: 'Hecha', en: 'Done' },
  unnamed: { es: 'Sin nombre', en: 'No name' },
  saved: { es: 'Guardado:', en: 'Saved:' },
  pending: { es: 'Guardando:', en: 'Saving:' },
  failed: { es: 'Sin guardar:', en: 'Not saved:' },
});

import { catalogue } from '../text/catalogue';

export const planMessages = catalogue({
  title: { es: 'Examen del laberinto aleatorio', en: 'The random maze exam' },
  trace: {
    es: 'Seguir un programa paso a paso y predecir su estado.',
    en: 'Trace a program step by step and predict its state.',
  },
  program: {
    es: 'Comprender cómo un programa representa los datos y controla un sistema.',
    en: 'Understand how a program represents data and controls a system.',
  },
  tools: {
    es: 'Usar y configurar herramientas digitales para resolver una tarea.',
    en: 'Use and set up digital tools to carry out a task.',
  },
  seedPrompt: {
    es: 'Explica por qué el mismo código de sala da siempre el mismo laberinto, y por qué ese generador no serviría para inventar contraseñas.',
    en: 'Explain why one room code always gives the same maze, and why that generator would be no good for making passwords.',
  },
  zeroPrompt: {
    es: 'Explica para qué sirven la calibración y la zona muerta, y qué notaría quien juega si faltara cada una.',
    en: 'Explain what calibration and the dead zone are for, and what a player would notice if each were missing.',
  },
  guide: {
    es: 'Media puntuación por cada idea. Semilla: fija toda la serie de números; quien la averigua puede repetir la serie. Sensor: la calibración resta el desvío de partida; la zona muerta descarta el ruido y el temblor.',
    en: 'Half the points for each idea. Seed: it fixes the whole series of numbers; whoever finds it can repeat the series. Sensor: calibration subtracts the starting offset; the dead zone discards noise and tremor.',
  },
});

export const kindMessages = catalogue({
  walls: { es: 'Del número a las paredes', en: 'From number to walls' },
  number: { es: 'De las paredes al número', en: 'From walls to number' },
  mask: { es: 'El operador &', en: 'The & operator' },
  carving: { es: 'Los siguientes pasos al excavar', en: 'The next carving steps' },
  stack: { es: 'La pila', en: 'The stack' },
  queue: { es: 'La cola de La Gata', en: 'La Gata’s queue' },
  tilt: { es: 'Qué responde inclinacion', en: 'What inclinacion answers' },
  efficiency: { es: 'La eficiencia', en: 'Efficiency' },
  growth: { es: 'Cómo crece el trabajo', en: 'How the work grows' },
  threshold: { es: 'Elegir un umbral', en: 'Choosing a threshold' },
  walk: { es: 'Recorrer una sala', en: 'Walking a room' },
  open: { es: 'Pregunta abierta', en: 'Open question' },
});

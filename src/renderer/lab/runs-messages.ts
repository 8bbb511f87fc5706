import { controlMessages } from '../../core/game/control-messages';
import { catalogue } from '../../core/text/catalogue';
import { labMessages } from './messages';

export const runsMessages = catalogue({
  ...labMessages,
  ...controlMessages,
  order: { es: 'Número de partida', en: 'Run number' },
  size: { es: 'Lado (casillas)', en: 'Side (cells)' },
  cells: { es: 'Área (casillas)', en: 'Area (cells)' },
  shortest: { es: 'Camino más corto (pasos)', en: 'Shortest path (steps)' },
  steps: { es: 'Pasos', en: 'Steps' },
  bumps: { es: 'Choques', en: 'Bumps' },
  seconds: { es: 'Tiempo (s)', en: 'Time (s)' },
  efficiency: { es: 'Eficiencia (%)', en: 'Efficiency (%)' },
  room: { es: 'Sala', en: 'Room' },
  roomCode: { es: 'Sala {code}', en: 'Room {code}' },
  seed: { es: 'Semilla', en: 'Seed' },
  control: { es: 'Control', en: 'Control' },
  thresholdColumn: { es: 'Umbral (°)', en: 'Threshold (°)' },
  beat: { es: 'Repetición (ms)', en: 'Repeat (ms)' },
  finished: { es: 'Terminada', en: 'Finished' },
  helped: { es: 'Con La Gata', en: 'With La Gata' },
  modified: { es: 'Código modificado', en: 'Modified code' },

  title: { es: 'Tus partidas en una gráfica', en: 'Your runs on a chart' },
  lead: {
    es: 'Cada partida que terminas se apunta sola. Elige los ejes y busca qué mide la eficiencia y qué deja fuera: ¿salir rápido es salir bien?',
    en: 'Every run that you finish is logged by itself. Choose the axes, and look for what efficiency measures and what it leaves out: is a fast exit a good one?',
  },
  stepRooms: {
    es: 'Sal de {goal} salas distintas sin ayuda y con el código original. Llevas {count}.',
    en: 'Get out of {goal} different rooms, unaided and with the original code. You have {count}.',
  },
  play: { es: 'Jugar una sala nueva', en: 'Play a new room' },
  pool: { es: 'Juntar los cuadernos de la clase', en: 'Pool the class’s notebooks' },
  empty: {
    es: 'Aún no hay partidas que dibujar. Termina una sala y aparecerá aquí.',
    en: 'There are no runs to plot yet. Finish a room and it will appear here.',
  },
  xAxis: { es: 'Eje horizontal', en: 'Horizontal axis' },
  yAxis: { es: 'Eje vertical', en: 'Vertical axis' },
  includeAided: {
    es: 'Incluir las de prácticas, con La Gata o con código modificado ({count})',
    en: 'Include practice runs, and those with La Gata or modified code ({count})',
  },
  against: { es: '{y} frente a {x}', en: '{y} against {x}' },
  byHand: { es: 'Teclas, cruceta o arrastre', en: 'Keys, d-pad or drag' },
  byTilt: { es: 'Inclinación', en: 'Tilt' },
  foggy: { es: 'Con niebla', en: 'With fog' },
  aided: { es: 'Prácticas, ayuda o código modificado', en: 'Practice, help or modified code' },
  group: { es: 'Tipo', en: 'Kind' },
  correlation: {
    es: 'Con {count, number} partidas, la correlación es r = {r}. El valor real podría estar entre {low} y {high} (intervalo del 95 %).',
    en: 'Over {count, number} runs, the correlation is r = {r}. The true value could lie between {low} and {high} (95 % interval).',
  },
  unsure: {
    es: 'Ese intervalo incluye el 0: estos puntos no bastan para afirmar que hay relación.',
    en: 'That interval includes 0: these points are not enough to claim a relation.',
  },
  noCorrelation: {
    es: 'Para calcular una correlación hacen falta cuatro partidas, y que las dos medidas varíen.',
    en: 'A correlation needs four runs, and both measures must vary.',
  },
  log: { es: 'Todas tus partidas', en: 'All your runs' },

  comfortTitle: { es: 'Encuentra tu ajuste', en: 'Find your setting' },
  comfortLead: {
    es: 'Cambia el umbral y la repetición y recorre la misma sala inclinando. Tiempo y choques ayudan a decidir, pero la comodidad la juzgas tú.',
    en: 'Change the threshold and the repeat, and tilt through the same room. Time and bumps help you decide, but comfort is yours to judge.',
  },
  stepTry: {
    es: 'Sal de la sala con dos ajustes distintos.',
    en: 'Get out of the room with two different settings.',
  },
  stepChoose: { es: 'Quédate con el más cómodo.', en: 'Keep the more comfortable one.' },
  attempts: { es: 'Tus intentos', en: 'Your attempts' },
  noAttempts: {
    es: 'Cuando salgas de la sala, tu intento se apuntará aquí con su ajuste.',
    en: 'When you get out of the room, your attempt will be noted here with its setting.',
  },
  keep: {
    es: 'Me quedo con {threshold, number}° y {beatMs} ms',
    en: 'I keep {threshold, number}° and {beatMs} ms',
  },
  kept: {
    es: 'Tu ajuste cómodo: umbral de {threshold, number}° y un paso cada {beatMs} ms.',
    en: 'Your comfortable setting: a threshold of {threshold, number}° and a step every {beatMs} ms.',
  },
});

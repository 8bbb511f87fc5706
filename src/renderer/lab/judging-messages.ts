import { directionMessages } from '../../core/game/control-messages';
import { catalogue } from '../../core/text/catalogue';
import { labMessages } from './messages';

export const judgingMessages = catalogue({
  ...labMessages,
  ...directionMessages,
  calibrationTitle: { es: '¿Para qué sirve calibrar?', en: 'What is calibrating for?' },
  calibrationLead: {
    es: 'Con la placa plana no notarás nada, porque su cero ya es casi 0°. Sujétala como un mando o como el móvil al leer: inclinada hacia ti, con la muñeca relajada.',
    en: 'With the board flat you will notice nothing, as its zero is nearly 0° already. Hold it like a gamepad, or a phone that you are reading: tipped towards you, with a loose wrist.',
  },
  stepWith: {
    es: 'Calibra con tu postura natural y da unos pasos.',
    en: 'Calibrate in your natural grip and take a few steps.',
  },
  stepWithout: {
    es: 'Apaga la calibración y prueba con la misma postura.',
    en: 'Switch calibration off and try the same grip.',
  },
  stepRecord: { es: 'Graba tu mano mientras juegas.', en: 'Record your hand while you play.' },
  useCalibration: { es: 'Usar la calibración', en: 'Use calibration' },
  with: { es: 'Con calibración', en: 'With calibration' },
  without: { es: 'Sin calibración', en: 'Without calibration' },
  played: { es: 'Lo que has jugado', en: 'What you have played' },
  stepsTaken: { es: 'Pasos', en: 'Steps' },
  bumps: { es: 'Choques', en: 'Bumps' },

  thresholdTitle: { es: '¿Qué cambia con UMBRAL?', en: 'What does UMBRAL change?' },
  thresholdLead: {
    es: 'El umbral es una decisión de diseño: si es pequeño, manda el temblor; si es grande, hay que retorcer la muñeca. Pruébalo sobre una grabación de tu mano y luego cámbialo en el código de verdad.',
    en: 'The threshold is a design choice: too small, and the tremor steers; too large, and you must wrench your wrist. Try it on a recording of your hand, then change it in the real code.',
  },
  stepSlide: {
    es: 'Desliza el umbral y mira qué pasos habrían salido.',
    en: 'Slide the threshold and see which steps would have fired.',
  },
  stepEdit: { es: 'Cambia UMBRAL en el código.', en: 'Change UMBRAL in the code.' },
  edit: { es: 'Cambiar UMBRAL en el código', en: 'Change UMBRAL in the code' },
  edited: {
    es: 'Tu código dice UMBRAL = {threshold, number}, y el lince ya lo obedece.',
    en: 'Your code says UMBRAL = {threshold, number}, and the lynx obeys it already.',
  },

  recordHand: { es: 'Graba tu mano', en: 'Record your hand' },
  recordHow: {
    es: 'Pulsa Grabar, aguanta un segundo en tu postura de reposo y luego juega.',
    en: 'Press Record, hold your resting grip for a second, and then play.',
  },
  empty: {
    es: 'Cuando grabes, aquí verás qué pasos habría dado el lince con otro cero y otro umbral.',
    en: 'Once you have recorded, this will show which steps the lynx would have taken with another zero and another threshold.',
  },
  zeroAt: { es: 'Momento de calibrar', en: 'Moment of calibrating' },
  zeroIs: {
    es: 'Pulsar A ahí daría el cero gamma {gamma}°, beta {beta}°.',
    en: 'Pressing A there would give the zero gamma {gamma}°, beta {beta}°.',
  },
  noZero: {
    es: 'Ahí el sensor estaba boca abajo y no da ningún cero. Elige otro momento.',
    en: 'The sensor was face down there, and gives no zero. Choose another moment.',
  },
  judgedWith: {
    es: 'Con calibración, umbral de {threshold, number}°',
    en: 'With calibration, threshold {threshold, number}°',
  },
  judgedWithout: {
    es: 'Sin calibración, umbral de {threshold, number}°',
    en: 'Without calibration, threshold {threshold, number}°',
  },
  fromZero: { es: 'Ángulo desde el cero (°)', en: 'Angle from the zero (°)' },
  deadZone: { es: 'Zona muerta', en: 'Dead zone' },
  step: { es: 'Paso, con su dirección', en: 'Step, with its direction' },
  direction: { es: 'Dirección', en: 'Direction' },
  fired: { es: 'Pasos que habrían salido', en: 'Steps that would have fired' },
  total: { es: 'Total', en: 'Total' },
  sweep: { es: 'Pasos según el umbral', en: 'Steps against the threshold' },
  thresholdAxis: { es: 'Umbral (°)', en: 'Threshold (°)' },
  beatNote: {
    es: 'Se cuenta con el código original, a un paso cada {beatMs} ms y sin paredes.',
    en: 'Counted with the original code, at one step every {beatMs} ms and with no walls.',
  },
  heldFlat: {
    es: 'Tu cero está a menos de {degrees}° de la horizontal, así que calibrar apenas cambia nada. Graba otra vez con la placa inclinada hacia ti, como un mando.',
    en: 'Your zero is within {degrees}° of level, so calibrating changes almost nothing. Record again with the board tipped towards you, like a gamepad.',
  },
  runsAway: {
    es: 'Sin calibrar, tu postura de reposo ya cae fuera de la zona muerta: el lince se mueve aunque no quieras.',
    en: 'Uncalibrated, your resting grip is outside the dead zone already: the lynx moves whether you mean it to or not.',
  },
  lopsided: {
    es: 'Sin calibrar, tu postura de reposo queda descentrada: hacia un lado bastan {near}° y hacia el contrario hacen falta {far}°.',
    en: 'Uncalibrated, your resting grip is off centre: one way takes only {near}°, and the opposite way takes {far}°.',
  },
});

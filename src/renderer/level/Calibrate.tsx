import { useStore } from '../app/store';
import { useText } from '../app/text';
import { calibrate, tilt } from '../sensors/hub';
import { tiltMessages } from '../sensors/messages';
import { tiltTerms } from '../sensors/tilt-terms';
import { Icon } from '../ui/Icon';
import { useLiveSensors } from './sensor-name';

/** Calibrar and a word of advice, for screens that must not show the small bubble. */
export function Calibrate() {
  const t = useText(tiltMessages);
  const live = useLiveSensors();
  const steering = useStore(tilt, (state) => state?.reading.sensor);
  const useCalibration = useStore(tiltTerms, (terms) => terms.useCalibration);
  const advice = useStore(tilt, (state) => {
    if (!state) return null;
    if (state.pose !== 'level') return state.pose;
    if (!useCalibration) return 'calibrationOff';
    if (state.calibrated) return null;
    return state.reading.kind === 'phone' ? 'calibratePhone' : 'calibrateBoard';
  });
  if (steering === undefined) return null;
  return (
    <div className="row no-print">
      <strong>{live.find(({ id }) => id === steering)?.name}</strong>
      <button onClick={() => calibrate()}>
        <Icon name="target" />
        {t('calibrate')}
      </button>
      <p className="hint" role="status">
        {advice && t(advice)}
      </p>
    </div>
  );
}

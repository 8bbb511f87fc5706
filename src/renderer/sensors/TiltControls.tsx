import { useEffect, useState } from 'react';
import { controlMessages } from '../../core/game/control-messages';
import { useStore } from '../app/store';
import { useText } from '../app/text';
import { station } from '../station/connection';
import { Icon } from '../ui/Icon';
import { Bubble } from './Bubble';
import { calibrate, calibrations, tilt } from './hub';
import { tiltMessages } from './messages';
import { askForTilt, phoneState, tapMayHelp } from './phone';
import { tiltTerms } from './tilt-terms';

const CONFIRMATION_MS = 2500;

function useJustCalibrated(): boolean {
  const [count, setCount] = useState(0);
  useEffect(() => calibrations.subscribe((taken) => setCount((n) => (taken ? n + 1 : 0))), []);
  useEffect(() => {
    const timer = setTimeout(() => setCount(0), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [count]);
  return count > 0;
}

export function useAdvice() {
  const justCalibrated = useJustCalibrated();
  const useCalibration = useStore(tiltTerms, (terms) => terms.useCalibration);
  return useStore(tilt, (state) => {
    if (!state) return null;
    if (state.pose !== 'level') return state.pose;
    if (!useCalibration) return 'calibrationOff';
    if (justCalibrated) return 'calibrated';
    if (state.calibrated) return null;
    return state.reading.kind === 'phone' ? 'calibratePhone' : 'calibrateBoard';
  });
}

function PhonePrompt() {
  const t = useText(tiltMessages);
  const state = useStore(phoneState);
  const enable = useStore(tapMayHelp) && (
    <button onClick={() => void askForTilt()}>{t('enable')}</button>
  );
  if (enable && state === 'waiting') return enable;
  // Nobody expects a lab PC to tilt.
  const expected = !station || state === 'refused' || matchMedia('(pointer: coarse)').matches;
  if (state === 'live' || !expected) return null;
  return (
    <>
      <p className="hint" role="status">
        {t(state)}
      </p>
      {enable}
    </>
  );
}

/** The bubble and Calibrar while a sensor is live; otherwise, what stands in a phone's way. */
export function TiltControls() {
  const t = useText(tiltMessages);
  const controlName = useText(controlMessages);
  const kind = useStore(tilt, (state) => state?.reading.kind);
  const threshold = useStore(tilt, (state) => state?.threshold ?? 0);
  const advice = useAdvice();
  if (!kind) return <PhonePrompt />;
  return (
    <div className="tilt-controls">
      <Bubble />
      <div className="tilt-facts">
        <strong>{controlName(kind)}</strong>
        <span className="hint">{t('threshold', { threshold })}</span>
        <button onClick={() => calibrate()}>
          <Icon name="target" />
          {t('calibrate')}
        </button>
      </div>
      <p className="hint" role="status">
        {advice && t(advice)}
      </p>
    </div>
  );
}

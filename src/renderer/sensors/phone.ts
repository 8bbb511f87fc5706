import { anglesOf, gravityOf, type Angles } from '../../core/tilt/angles';
import { createStore } from '../app/store';
import { dropSensor, feed } from './hub';

export const PHONE = 'phone';

export type PhoneState = 'waiting' | 'needs-tap' | 'refused' | 'insecure' | 'no-sensor' | 'live';
export const phoneState = createStore<PhoneState>('waiting');

interface Guarded {
  requestPermission?: () => Promise<string>;
}
const orientation = (window as { DeviceOrientationEvent?: Guarded }).DeviceOrientationEvent;

let held: Angles | null = null;

function report(): void {
  if (!held) return;
  const vector = gravityOf(held, screen.orientation.angle);
  feed({ sensor: PHONE, kind: 'phone', ...anglesOf(vector), vector, buttons: 0 });
}

function onOrientation({ beta, gamma }: DeviceOrientationEvent): void {
  // A device without a sensor sends one event with null angles.
  held = beta === null || gamma === null ? null : { beta, gamma };
  phoneState.set(held ? 'live' : 'no-sensor');
  if (held) report();
  else dropSensor(PHONE);
}

/** Must be called from a tap. */
export async function askForTilt(): Promise<void> {
  const answer = await orientation?.requestPermission?.().catch(() => 'denied');
  if (answer !== 'granted') return phoneState.set('refused');
  if (phoneState.get() !== 'live') phoneState.set('waiting');
  // Listening anew makes the browser start the sensor, now that it may.
  removeEventListener('deviceorientation', onOrientation);
  addEventListener('deviceorientation', onOrientation);
}

export function listenToPhone(): void {
  if (!isSecureContext) return phoneState.set('insecure');
  if (!orientation) phoneState.set('no-sensor');
  else if (orientation.requestPermission) phoneState.set('needs-tap');
  addEventListener('deviceorientation', onOrientation);
  screen.orientation.addEventListener('change', report);
  // A hidden page hears nothing, so the last tilt would go on steering.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? dropSensor(PHONE) : report(),
  );
}

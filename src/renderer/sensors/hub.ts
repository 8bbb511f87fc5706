// Every sensor's readings come in here, and from here on they share every line of code.
import type { Direction } from '../../core/maze/grid';
import { FLAT, poseOf, type Angles, type Pose } from '../../core/tilt/angles';
import { decide } from '../../core/tilt/decide';
import { BUTTON_A, Sensors, SILENCE_MS, type Reading } from '../../core/tilt/sensors';
import { stationCleared } from '../app/clearing';
import { createSignal, createStore } from '../app/store';
import { ORIGINAL_PROGRAMS, programs } from '../game/programs';
import { tiltTerms } from './tilt-terms';

export interface Tilt {
  reading: Reading;
  zero: Angles;
  calibrated: boolean;
  threshold: number;
  pose: Pose;
  /** What `inclinacion` answered, before any swapped or inverted axes. */
  direction: Direction | null;
}

export const sensors = new Sensors();
/** Every reading of every sensor, about 50 a second each: never put them in React state. */
export const readings = createSignal<Reading>();
/** The sensor that steers, at its latest reading; null while none is live. */
export const tilt = createStore<Tilt | null>(null);
/** The ids of the live sensors. It changes only when one comes or goes. */
export const liveSensors = createStore<string[]>([]);
/** After Calibrar or button A: whether a zero could be taken. */
export const calibrations = createSignal<boolean>();

let silenceTimer: number | undefined;

function refresh(): void {
  const now = performance.now();
  const live = sensors.live(now);
  const ids = live.map(({ id }) => id);
  if (ids.join() !== liveSensors.get().join()) liveSensors.set(ids);

  clearTimeout(silenceTimer);
  const heardAt = live.filter(({ kind }) => kind !== 'phone').map(({ last }) => last.at);
  if (heardAt.length > 0) {
    silenceTimer = window.setTimeout(refresh, Math.ceil(Math.min(...heardAt) + SILENCE_MS - now));
  }

  const sensor = sensors.steering(now);
  if (!sensor) return tilt.set(null);
  const terms = tiltTerms.get();
  const running = terms.original ? ORIGINAL_PROGRAMS : programs.get();
  const threshold = running.threshold ?? terms.threshold;
  const zero = terms.useCalibration ? sensor.zero : FLAT;
  tilt.set({
    reading: sensor.last,
    zero,
    calibrated: sensor.calibrated && terms.useCalibration,
    threshold,
    pose: poseOf(sensor.last),
    direction: decide(sensor.last, zero, threshold, running.tilt),
  });
}

export function feed(sample: Omit<Reading, 'at'>, ageMs = 0): void {
  // Batches can arrive bunched up, and a sensor's time must not run backwards.
  const at = Math.max(performance.now() - ageMs, sensors.heardAt(sample.sensor));
  const reading = { ...sample, at };
  const pressed = sensors.feed(reading);
  refresh();
  readings.emit(reading);
  if (pressed & BUTTON_A) calibrations.emit(poseOf(reading) !== 'face-down');
}

/** Takes a sensor's zero and lets it steer. By default, the one that steers already. */
export function calibrate(id = tilt.get()?.reading.sensor): void {
  if (id === undefined) return;
  const taken = sensors.calibrate(id, performance.now());
  refresh();
  calibrations.emit(taken);
}

export function chooseSensor(id: string): void {
  sensors.choose(id);
  refresh();
}

/** Stops a sensor from steering at once, without waiting for its silence. */
export function dropSensor(id: string): void {
  sensors.drop(id);
  refresh();
}

tiltTerms.subscribe(refresh);
programs.subscribe(refresh);
stationCleared.subscribe(() => {
  sensors.forgetZeros();
  refresh();
});

import type { SensorKind } from '../../core/game/controls';
import type { Direction } from '../../core/maze/grid';
import { remap } from '../../core/tilt/axes';
import { Beat } from '../../core/tilt/beat';
import { settings } from '../app/settings';
import { watch } from '../app/store';
import { sensors, tilt } from './hub';
import { tiltTerms } from './tilt-terms';

/** Steps to the beat while a sensor is tilted. `step` says whether it ended at a fork. */
export function driveByTilt(step: (direction: Direction, kind: SensorKind) => boolean): () => void {
  const beat = new Beat();
  let timer: number | undefined;

  function tick(): void {
    clearTimeout(timer);
    const now = performance.now();
    // After a stall this timer can run before the one that notices silence.
    const state = sensors.steering(now) && tilt.get();
    const direction = state?.direction ?? null;
    const { beatMs } = tiltTerms.get();
    const taken = beat.take(direction, now, beatMs);
    if (state && taken) {
      const options = settings.get();
      const atFork = step(remap(taken, options), state.reading.kind);
      beat.finish(performance.now());
      if (options.oneStepPerTilt || (options.stopAtForks && atFork)) beat.rest(taken);
    }
    // A timer of its own keeps the beat whatever the sensor's rate, even with no readings.
    if (direction && !beat.resting) {
      timer = window.setTimeout(tick, Math.ceil(beat.dueAt(beatMs) - performance.now()));
    }
  }

  // At once too: a phone that is already tilted, and steady, sends nothing more.
  const unsubscribe = watch(tilt, tick);
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

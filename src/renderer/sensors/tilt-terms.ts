import { useEffect } from 'react';
import { confinement } from '../app/confinement';
import { DEFAULT_SETTINGS, settings, type Settings } from '../app/settings';
import { createStore } from '../app/store';

export type TiltTerms = Pick<Settings, 'threshold' | 'beatMs' | 'useCalibration'> & {
  /** Run the lesson's `inclinacion` even if the pupil has changed it. */
  original: boolean;
};

const imposed = createStore<Partial<TiltTerms>>({});

function current(): TiltTerms {
  const { threshold, beatMs, useCalibration } = settings.get();
  if (confinement.get() === null) {
    return { threshold, beatMs, useCalibration, original: false, ...imposed.get() };
  }
  // A slower beat is a motor aid, so it stays; the rest is the same for everyone in an exam.
  return { threshold: DEFAULT_SETTINGS.threshold, beatMs, useCalibration: true, original: true };
}

/** The threshold and beat in force: the settings, unless a screen or an exam imposes others. */
export const tiltTerms = createStore(current());
for (const source of [settings, imposed, confinement])
  source.subscribe(() => tiltTerms.set(current()));

/** Imposes terms for as long as a screen is shown, and leaves the settings as they are. */
export function useTiltTerms(terms: Partial<TiltTerms>): void {
  const spelled = JSON.stringify(terms);
  useEffect(() => {
    imposed.set(JSON.parse(spelled) as Partial<TiltTerms>);
    return () => imposed.set({});
  }, [spelled]);
}

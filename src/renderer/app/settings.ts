import { UMBRAL } from '../../core/lesson/inclinacion';
import { LANGUAGES, type Language } from '../../core/text/catalogue';
import { BEAT_MS } from '../../core/tilt/beat';
import { stationCleared } from './clearing';
import { createStore } from './store';

const STORAGE_KEY = 'camara.settings';
const FORMAT_VERSION = 1;

export const THEMES = ['dark', 'light', 'contrast'] as const;
export const RANGES = {
  threshold: { min: 0, max: 45, step: 1 },
  beatMs: { min: 80, max: 1000, step: 10 },
  textPercent: { min: 100, max: 200, step: 25 },
};

export const DEFAULT_SETTINGS = {
  language: 'es' as Language,
  theme: 'dark' as (typeof THEMES)[number],
  textPercent: 100,
  reduceMotion: false,
  sounds: false,
  followLynx: true,
  threshold: UMBRAL as number,
  beatMs: BEAT_MS as number,
  /** Off, every sensor's zero is flat. */
  useCalibration: true,
  oneStepPerTilt: false,
  stopAtForks: false,
  swapAxes: false,
  invertSideways: false,
  invertForwards: false,
};
export type Settings = typeof DEFAULT_SETTINGS;

function isValid(name: string, value: unknown): boolean {
  if (name === 'language') return LANGUAGES.some((language) => language === value);
  if (name === 'theme') return THEMES.some((theme) => theme === value);
  if (!(name in RANGES)) return name in DEFAULT_SETTINGS && typeof value === 'boolean';
  const { min, max } = RANGES[name as keyof typeof RANGES];
  return typeof value === 'number' && value >= min && value <= max;
}

function load(): Settings {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as object;
    const valid = Object.entries(stored).filter(([name, value]) => isValid(name, value));
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(valid) };
  } catch {
    return DEFAULT_SETTINGS;
  }
}

export const settings = createStore(load());

settings.subscribe((current) => {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: FORMAT_VERSION, ...current }));
  } catch {
    // Storage can be blocked, as in some iframes. The settings then last until the page closes.
  }
});

stationCleared.subscribe(() => {
  // These two suit the room and its projector, not one pupil.
  const { language, theme } = settings.get();
  settings.set({ ...DEFAULT_SETTINGS, language, theme });
});

import { poseOf, type Angles, type Pose } from '../tilt/angles';
import type { Recording } from './lab-section';
import { samplesOf } from './recording';
import { slopeOf, summarise, type Summary } from './statistics';

export type Axis = keyof Angles;
export const AXES: readonly Axis[] = ['gamma', 'beta'];

interface AxisNoise extends Summary {
  /** How far the least-squares line moves from the first reading to the last, in degrees. */
  drift: number | null;
}

export interface Noise extends Record<Axis, AxisNoise> {
  count: number;
  /** Readings that arrived, a second. */
  rate: number | null;
  /** Both null for a sensor that does not number its readings. */
  gaps: number | null;
  lost: number | null;
  /** `level` only if it was so throughout; otherwise the sideways figures mean little. */
  pose: Pose;
}

const worked = new WeakMap<Recording, Noise>();

function workOut(recording: Recording): Noise {
  const samples = samplesOf(recording);
  const firstAt = samples[0].at;
  const spanMs = samples[samples.length - 1].at - firstAt;
  const along = (axis: Axis): AxisNoise => {
    const slope = slopeOf(samples.map((sample) => [sample.at, sample[axis]]));
    const drift = slope === null ? null : slope * spanMs;
    return { ...summarise(samples.map((sample) => sample[axis])), drift };
  };
  const { gaps, ms } = recording;
  return {
    beta: along('beta'),
    gamma: along('gamma'),
    count: samples.length,
    rate: spanMs > 0 ? (1000 * (samples.length - 1)) / (ms - firstAt) : null,
    gaps: gaps && gaps.length,
    lost: gaps && gaps.reduce((sum, [, lost]) => sum + lost, 0),
    pose: samples.map(poseOf).find((pose) => pose !== 'level') ?? 'level',
  };
}

export function noiseOf(recording: Recording): Noise {
  const noise = worked.get(recording) ?? workOut(recording);
  worked.set(recording, noise);
  return noise;
}

export const meanAngles = ({ beta, gamma }: Noise): Angles => ({
  beta: beta.mean,
  gamma: gamma.mean,
});

/** The larger of the two axes' deviations. */
export const worstDeviation = ({ beta, gamma }: Noise) =>
  Math.max(beta.deviation ?? 0, gamma.deviation ?? 0);

/** A board at rest stays under half a degree; past this, somebody moved it. */
const STILL_DEVIATION = 1;
/** No desk slopes so much, and no working sensor is so far off. */
const FLAT_WITHIN = 15;

/** Whether its mean can be taken as the sensor's offset. */
export function liesFlatAndStill(recording: Recording): boolean {
  const noise = noiseOf(recording);
  return (
    noise.pose === 'level' &&
    worstDeviation(noise) <= STILL_DEVIATION &&
    AXES.every((axis) => Math.abs(noise[axis].mean) <= FLAT_WITHIN)
  );
}

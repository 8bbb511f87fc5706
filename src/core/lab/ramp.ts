import { fail, succeed, type Outcome } from '../text/catalogue';
import { toDegrees, toRadians, type Angles } from '../tilt/angles';
import { LAB_LIMITS } from './lab';

/** In centimetres; the length is measured along the slope. */
export interface Ramp {
  height: number;
  length: number;
}

type RampProblem = 'notALength' | 'rampTooLong' | 'rampWithoutLength' | 'rampTooHigh';

export const rampAngle = ({ height, length }: Ramp) => toDegrees(Math.asin(height / length));

/** The angle between a sensor and the horizontal, whichever way it is turned on the ramp. */
export const slopeAngle = ({ beta, gamma }: Angles) =>
  toDegrees(Math.acos(Math.cos(toRadians(beta)) * Math.cos(toRadians(gamma))));

/** Takes 12,5 and 12.5 and 12'5, with or without "cm". */
function parseLength(typed: string): Outcome<number, RampProblem> {
  const text = typed.trim().replace(/\s*cm\.?$/i, '');
  if (!/^(\d+[.,'’]?\d*|[.,]\d+)$/.test(text)) return fail('notALength', { text: typed.trim() });
  const value = Number(text.replace(/[,'’]/, '.'));
  return value > LAB_LIMITS.rampCm
    ? fail('rampTooLong', { max: LAB_LIMITS.rampCm })
    : succeed(value);
}

/** The ramp is optional: null until both fields are filled in. */
export function parseRamp(height: string, length: string): Outcome<Ramp | null, RampProblem> {
  const values = [];
  for (const typed of [height, length].filter((text) => text.trim() !== '')) {
    const parsed = parseLength(typed);
    if (!parsed.ok) return parsed;
    values.push(parsed.value);
  }
  if (values.length < 2) return succeed(null);
  const ramp = { height: values[0], length: values[1] };
  if (ramp.length === 0) return fail('rampWithoutLength');
  return ramp.height > ramp.length ? fail('rampTooHigh') : succeed(ramp);
}

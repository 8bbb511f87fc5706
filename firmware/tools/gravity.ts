import type { Acceleration } from './simulator';

/** Degrees. Beta grows as the near edge dips, and gamma as the right edge does. */
export interface Angles {
  beta: number;
  gamma: number;
}

const ONE_G = 1024;
const DEGREE = Math.PI / 180;
const NUDGES = [0, -1, 1];

/** The whole milli-g that come closest to these angles, for a board at rest. */
export function gravityAt({ beta, gamma }: Angles): Acceleration {
  const [pitch, roll] = [beta * DEGREE, gamma * DEGREE];
  const x = Math.round(ONE_G * Math.cos(pitch) * Math.sin(roll));
  const y = Math.round(ONE_G * Math.sin(pitch));
  const z = Math.round(-ONE_G * Math.cos(pitch) * Math.cos(roll));
  const error = ([x, y, z]: Acceleration) =>
    Math.hypot(Math.atan2(y, Math.hypot(x, z)) - pitch, Math.atan2(x, -z) - roll);
  // Rounding each axis by itself can cost a tenth of a degree that a neighbour does not.
  const neighbours = NUDGES.flatMap((dx) =>
    NUDGES.flatMap((dy) => NUDGES.map((dz): Acceleration => [x + dx, y + dy, z + dz])),
  );
  const pastUpright = Math.abs(beta) >= 90;
  return pastUpright ? [x, y, z] : neighbours.reduce((a, b) => (error(b) < error(a) ? b : a));
}

/** Adds normal noise to each axis, as much as makes a flat board's angles deviate by `degrees`. */
export function createNoise(seed: number): (clean: Acceleration, degrees: number) => Acceleration {
  let state = (Math.abs(seed) % 2147483646) + 1; // A Lehmer generator never leaves 0.
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return ([x, y, z], degrees) => {
    const shake = (axis: number) => Math.round(axis + normal() * degrees * DEGREE * ONE_G);
    return [shake(x), shake(y), shake(z)];
  };
}

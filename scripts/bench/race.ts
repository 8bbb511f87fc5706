import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { azar } from '../../src/core/lesson/azar';
import { FLAT } from '../../src/core/tilt/angles';
import { BUTTON_A } from '../../src/core/tilt/sensors';
import { FRAME_MS, go, onPlayScreen, type Figure, type Rig } from './rig';
import { inFrames, PAUSE_MS, timeSteps } from './steps';

const ROOM = '31-1234-N3';
/** All of the way but its last steps, since the first lynx out would end the round. */
const TILTS = 250;
const OFF_PACE_MS = 10;

/**
 * A step's delay depends on how soon after the rival's it comes. So one player is the quicker for
 * half of the way and the other for the rest, and both meet every such gap equally often.
 */
const pausesOf = (seat: number) =>
  Array.from({ length: TILTS }, (_, index) => {
    const quicker = index < TILTS / 2 ? 0 : 1;
    return PAUSE_MS.usual + (seat === quicker ? -OFF_PACE_MS : OFF_PACE_MS);
  });

async function race(page: Page, { boards }: Rig): Promise<Figure[]> {
  await go(page, `/carrera?sala=${ROOM}`);
  const racers = page.getByTestId('racer');
  for (const [seat, board] of boards.entries()) {
    await racers.nth(seat).getByText('¿Quién lleva a').waitFor();
    board.send(FLAT, BUTTON_A);
  }
  await page.locator('[data-testid=racer][data-status=playing]').first().waitFor();
  await sleep(2000);
  return Promise.all(
    boards.map(async (board, seat) => {
      const ms = await timeSteps(racers.nth(seat), board, azar(seat + 1), pausesOf(seat));
      return {
        measure: `Two boards racing, player ${seat + 1}: serial write to painted step, 95th percentile, 31×31 with fog`,
        result: inFrames(ms),
        target: '1 frame or less',
        holds: ms <= FRAME_MS,
      };
    }),
  );
}

export const measureRace = () => onPlayScreen(ROOM, race, {}, 2);

import type { Pty } from './pty';

/** Adds the sum to a line's fields. Worked out here, so that it does not lean on the reader's. */
export const summed = (body: string) =>
  `${body}*${Buffer.from(body).reduce((sum, byte) => sum + byte, 0) % 256}`;

/** Pitch, roll, x, y and z. */
export const POSES = {
  flat: '0,0,0,0,-1024',
  right: '0,300,512,0,-887',
  down: '300,0,0,512,-887',
  dead: '0,1800,0,0,0',
  stuck: '0,640,2040,0,-1000',
};

export const frame = (sequence: number, pose = POSES.flat, buttons = 0) =>
  `${summed(`T,${sequence % 1000},${pose},${buttons}`)}\r\n`;

/** Writes to a pty fifty times a second, whatever `say` was last given. */
export function talkOn(pty: Pty) {
  let sequence = 0;
  let speak: ((sequence: number) => string | Uint8Array) | null = null;
  const timer = setInterval(() => speak && !pty.congested && pty.write(speak(sequence++)), 20);
  return {
    say: (next: typeof speak) => void (speak = next),
    /** Resolves when it has spoken that many more times. */
    async times(count: number) {
      const target = sequence + count;
      while (sequence < target) await new Promise((resolve) => setTimeout(resolve, 20));
    },
    stop: () => clearInterval(timer),
  };
}

import { expect, it, onTestFinished, vi } from 'vitest';
import { Shelf } from '../../../src/main/exam/shelf';
import { scratchFolder } from './sitting';

it('gives up on a folder that hangs, and asks nothing more of it until it answers', async () => {
  const shelf = new Shelf('station', await scratchFolder(), 'AAAAAA');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  let answer;
  const hanging = new Promise((resolve) => (answer = resolve));
  const first = shelf.perform(() => hanging);
  vi.runAllTimers();
  expect((await first).id).toBe('diskSlow');

  const more = vi.fn();
  expect((await shelf.perform(more)).id).toBe('diskSlow');
  expect(more).not.toHaveBeenCalled();

  vi.useRealTimers();
  answer(null);
  await expect.poll(() => shelf.put('a', 'b'), { timeout: 30_000 }).toBeNull();
  expect(await shelf.read('a')).toBe('b');
});

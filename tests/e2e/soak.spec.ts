import { sum } from 'simple-statistics';
import { lacks } from '../support/programs';
import { soak } from '../support/soak';
import { expect, inElectron, test } from './fixtures';

test('a few rounds of the soak', async ({ page, scratch }) => {
  test.skip(inElectron || process.platform !== 'linux' || lacks('socat'));
  const { results, realMoves } = await soak({ page, dataDir: scratch, rounds: 6, seed: 61 });
  expect(realMoves).toBeGreaterThan(0);
  expect(sum(results.map(({ phantoms }) => phantoms))).toBe(0);
  // A save may have a file open at any one moment.
  const fewestFiles = (some) => Math.min(...some.map(({ openFiles }) => openFiles));
  expect(fewestFiles(results.slice(3))).toBeLessThanOrEqual(fewestFiles(results.slice(0, 3)));
});

import { expect, test } from '../fixtures';
import { expectDone, rowsOf, tiltToExit } from '../lab';
import { savedNotebook } from '../notebook';

const THRESHOLDS = [3, 6, 10, 14, 20, 28];

/** Tilts against the top wall, a little more each time. Returns the threshold that it felt. */
const feelThreshold = (app) =>
  app.maze.evaluate((maze, thresholds) => {
    const tilt = (beta) =>
      dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta, gamma: 0 }));
    return thresholds.find((degrees) => {
      tilt(-degrees - 0.1);
      return maze.dataset.bumps !== '0';
    });
  }, THRESHOLDS);

test('R8: six blind trials give one result, which the class pools', async ({ launch }) => {
  const app = await launch({ path: '/ensayos', before: (page) => page.clock.install() });
  const { page } = app;
  await expect(app.button('Empezar los ensayos')).toBeDisabled();
  await app.tiltPhone({ beta: 0, gamma: 0 });
  await app.button('Empezar los ensayos').click();

  const felt = [];
  for (const letter of 'ABCDEF') {
    await expect(page.getByRole('heading', { name: `Ensayo ${letter}` })).toBeVisible();
    await app.button('Jugar').click();
    await expect(page.getByText('Lleva al lince')).toBeVisible();
    felt.push(await feelThreshold(app));
    // Neither in sight nor for a screen reader.
    expect(await page.locator('body').ariaSnapshot()).not.toMatch(/\d\s*°/);
    await expect(page.locator('.bubble, .level')).toHaveCount(0);
    if (letter === 'A') {
      await app.expectAccessible();
      await tiltToExit(app);
    } else await app.button('No puedo con este').click();
    await page.evaluate(() =>
      dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 0, gamma: 0 })),
    );
    await app.button(felt.at(-1) === 10 ? '5 Genial' : '2 Mal').click();
    // The next zero is the mean of the last half second, which must hold no tilt.
    await page.clock.fastForward(600);
  }
  expect(felt.toSorted((a, b) => a - b)).toEqual(THRESHOLDS);

  await app.button(/: 5 de 5/).click();
  await expect(page.getByText('has preferido un umbral de 10°')).toBeVisible();
  const rows = await rowsOf(app, 'Ensayos de la persona 1');
  expect(rows.map((row) => Number(row[1]))).toEqual(felt);
  expect(rows.map((row) => row.at(-1))).toEqual(['Sí', 'No', 'No', 'No', 'No', 'No']);
  await app.expectAccessible();
  await expectDone(app, 'r8');

  const book = await savedNotebook(app);
  expect([book.lab.recordings, book.runs]).toEqual([[], []]);
  await app.go('/clase');
  await page.locator('input[type=file]:not([webkitdirectory])').setInputFiles({
    name: 'pareja.cuaderno.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(book)),
  });
  await expect(app.stat('Personas')).toHaveText('1');
  await expect(app.stat('Mediana')).toHaveText('10°');
});

import { expect, test } from '../fixtures';
import { cellsOf, expectDone, numberIn, recordMore, startRecording, stepsDone } from '../lab';

test('A6: a natural grip, played and judged with and without its zero', async ({
  launch,
  board,
}) => {
  const grip = { beta: 25, gamma: 0 };
  board.tilt(grip);
  const app = await launch({ path: '/calibracion', boards: [board] });
  const { page } = app;
  await expect(page.getByText('Sujétala como un mando')).toBeVisible();
  await app.button('Calibrar').click();

  await startRecording(app);
  await recordMore(app, 35);
  board.tilt({ ...grip, gamma: -20 });
  await expect(stepsDone(app)).toHaveCount(1);
  await recordMore(app, 5);
  board.tilt(grip);
  await app.button('Parar y guardar').click();

  // Up, right, down, left: without the zero, the grip outweighs the tilt to the left.
  const fired = (way) => cellsOf(app, 'Pasos que habrían salido', way);
  const some = /^[1-9]\d*$/;
  await expect(fired('Con calibración')).toHaveText(['0', '0', '0', some, some]);
  await expect(fired('Sin calibración')).toHaveText(['0', '0', some, '0', some]);
  await expect(page.getByText('daría el cero gamma 0,0°, beta 25,0°')).toBeVisible();
  await expect(page.getByText('el lince se mueve aunque no quieras')).toBeVisible();
  await app.expectAccessible();

  await page.getByLabel('Usar la calibración').uncheck();
  await expect(stepsDone(app)).toHaveCount(3);
  const played = await cellsOf(app, 'Lo que has jugado', 'Sin calibración').allTextContents();
  expect(numberIn(played[0]) + numberIn(played[1])).toBeGreaterThanOrEqual(4);
  await expectDone(app, 'a6');
});

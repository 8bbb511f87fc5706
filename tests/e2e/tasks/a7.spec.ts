import { Editor } from '../editor';
import { expect, test } from '../fixtures';
import { cellsOf, expectDone, figure, recordMore, rowsOf, startRecording, stepsDone } from '../lab';

test('A7: slide the threshold over a recording, then change UMBRAL', async ({ launch, board }) => {
  const app = await launch({ path: '/umbral', boards: [board] });
  const { page } = app;
  await startRecording(app);
  await recordMore(app, 35);
  board.tilt({ gamma: -10 });
  await board.frames(15);
  board.tilt({ beta: -20 });
  await expect(app.maze).not.toHaveAttribute('data-bumps', '0');
  await recordMore(app, 15);
  board.tilt({});
  await app.button('Parar y guardar').click();

  const fired = cellsOf(app, 'Pasos que habrían salido', 'Con calibración');
  const some = /^[1-9]\d*$/;
  const slider = page.getByRole('slider', { name: 'Umbral' });
  await expect(fired).toHaveText([some, '0', '0', '0', some]);
  await slider.fill('20');
  await expect(fired).toHaveText(['0', '0', '0', '0', '0']);
  await slider.fill('9');
  await expect(fired).toHaveText([some, '0', '0', some, some]);
  await figure(app, 'Pasos según el umbral').getByRole('button', { name: 'Ver tabla' }).click();
  expect((await rowsOf(app, 'Pasos según el umbral'))[9]).toEqual([
    '9',
    await fired.last().textContent(),
  ]);
  await expect(stepsDone(app)).toHaveCount(2);
  await app.expectAccessible();

  const editor = await Editor.open(app, 'inclinacion');
  await editor.replace('UMBRAL = 14', 'UMBRAL = 9');
  await editor.apply();
  await expectDone(app, 'a7');

  await app.go('/umbral');
  await expect(page.getByText('Tu código dice UMBRAL = 9')).toBeVisible();
  board.tilt({ gamma: -10 });
  await expect(app.maze).not.toHaveAttribute('data-bumps', '0');
});

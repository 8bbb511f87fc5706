import { routeOut } from '../app';
import { expect, test } from '../fixtures';

test('R1: reach the exit with no hardware, and go on to a larger room', async ({ launch }) => {
  const app = await launch({ room: '11-1234' });
  await app.press(routeOut('11-1234'));
  await expect(app.page.getByRole('heading', { name: '¡Prueba superada!' })).toBeVisible();
  await expect(app.stat('Pasos')).toHaveText('74');
  await expect(app.stat('Eficiencia')).toHaveText('100 %');
  await app.expectAccessible();

  await app.page.keyboard.press('Enter');
  await expect(app.maze).toHaveAttribute('data-room', /^13-\d{4}$/);
  await expect(app.maze).toHaveAttribute('data-status', 'playing');
});

import { encode } from 'uqr';
import { expect, test } from './fixtures';
import { cellsOf } from './lab';
import { clearStation } from './notebook';

/** The dark modules that the page draws, as uqr lays them out. */
async function expectQr(app, address) {
  const drawn = await app.page
    .getByRole('img', { name: `Código QR de ${address}` })
    .locator('path')
    .evaluate((path) => {
      const { width } = path.ownerSVGElement.viewBox.baseVal;
      const line = (y) => Array.from({ length: width }, (_, x) => new DOMPoint(x + 0.5, y + 0.5));
      return line(0).map((_, y) => line(y).map((point) => path.isPointInFill(point)));
    });
  expect(drawn).toEqual(encode(address, { ecc: 'M', border: 4 }).data);
  await expect(app.page.getByRole('link', { name: address })).toHaveAttribute('href', address);
}

test('the level shows a board’s angles, uncalibrated, and how they are made', async ({
  launch,
  board,
}) => {
  board.accelerate(512, 0, -887);
  const app = await launch({ path: '/nivel', boards: [board] });
  const level = app.page.getByTestId('level');
  await expect(level).toHaveAttribute('data-gamma', '30.0');
  await expect(level).toHaveAttribute('data-beta', '0.0');
  await expect(app.stat('Lateral (gamma)')).toHaveText('30,0°');
  await expect(app.stat('El lince')).toHaveText('Derecha');
  await expect(app.stat('z (mg)')).toHaveText('−887');
  await expect(app.page.getByText('= atan2(512; 887)')).toBeVisible();
  await app.expectAccessible();

  await board.press('A');
  await expect(app.stat('El lince')).toHaveText('Quieto');
  await expect(level).toHaveAttribute('data-gamma', '30.0');
  board.tilt({ beta: -15.3, gamma: 30 });
  await expect(level).toHaveAttribute('data-beta', '-15.3');
  await expect(app.stat('El lince')).toHaveText('Arriba');
  await expect(cellsOf(app, '3. El cero y el umbral', 'gamma')).toHaveText([
    '30,0°',
    '30,0°',
    '0,0°',
  ]);

  await board.unplug();
  await expect(level).not.toHaveAttribute('data-beta');
  await expect(app.page.getByText('Para esto hace falta un sensor.')).toBeVisible();
});

test('a phone’s reading is on the handle before anything is drawn', async ({ launch }) => {
  const app = await launch({ path: '/nivel' });
  const seen = await app.page.getByTestId('level').evaluate((level) => {
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 12.34, gamma: -5 }));
    return [level.dataset.beta, level.dataset.gamma];
  });
  expect(seen).toEqual(['12.3', '-5.0']);
});

test('the teacher’s address outlasts clearing and restarting the station', async ({ launch }) => {
  const address = 'https://example.org/nivel';
  const first = await launch({ path: '/nivel' });
  await expectQr(first, 'https://montesteam.org/');
  await first.button('Cambiar la dirección').click();
  const field = first.page.getByLabel('Dirección del capítulo');
  await field.fill('http://example.org/nivel');
  await field.press('Enter');
  await expect(first.page.getByRole('alert')).toContainText('empiecen por https://');
  await field.fill(' example.org/nivel');
  await field.press('Enter');
  await expectQr(first, address);

  await clearStation(first);
  await first.stop();
  await expectQr(await launch({ path: '/nivel' }), address);
});

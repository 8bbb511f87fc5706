import { join } from 'node:path';
import { startVirtualBoard } from '../support/virtual-board';
import { routeOut } from './app';
import { expect, test } from './fixtures';

const WASD = { up: 'w', right: 'd', down: 's', left: 'a' };

const racersOf = (app) => [0, 1].map((seat) => app.page.getByTestId('racer').nth(seat));

async function expectStatus(app, ...statuses) {
  for (const [seat, racer] of racersOf(app).entries())
    await expect(racer).toHaveAttribute('data-status', statuses.at(seat) ?? statuses[0]);
}

test('two boards race, each from its own zero, and wait for one that is unplugged', async ({
  launch,
  board,
  scratch,
}) => {
  const other = await startVirtualBoard({ path: join(scratch, 'other') });
  try {
    // A binary tree's way out is along the top and down the right: a held tilt cannot go astray.
    const app = await launch({ room: '5-1-ARBOL', boards: [board, other] });
    await app.page.getByRole('link', { name: 'Hay dos placas' }).click();
    const [first, second] = racersOf(app);
    await expectStatus(app, 'waiting');

    other.tilt({ beta: 30 });
    await other.frames(40);
    await other.press('A');
    await expect(first).toContainText('a punto');
    await expect(first.locator('.bubble')).toBeVisible();
    await board.press('A');
    await expectStatus(app, 'playing');
    // Steps would have to wait for the frames of anything that kept moving.
    await expect(app.page.locator('.bubble')).toHaveCount(0);
    const glides = await app.page.evaluateHandle(() => {
      const glided = [];
      addEventListener('transitionrun', ({ target }) => glided.push(target.className));
      return glided;
    });

    other.tilt({ beta: 30, gamma: 25 });
    await expect(first).toHaveAttribute('data-x', '4');
    await expect(first).toHaveAttribute('data-y', '0');
    await expect(second).toHaveAttribute('data-steps', '0');
    expect(await glides.jsonValue()).toEqual([]);

    other.tilt({ beta: 30 });
    await other.unplug();
    await expect(first).toContainText('se ha quedado sin placa');
    await expectStatus(app, 'waiting');
    board.tilt({ gamma: 25 });
    await board.frames(25);
    await expect(second).toHaveAttribute('data-steps', '0');

    await other.plug();
    await expect(second).toHaveAttribute('data-x', '4', { timeout: 20_000 });
    await expect(first).toHaveAttribute('data-steps', '4');
    other.tilt({ beta: 55 });
    await expectStatus(app, 'won', 'lost');
    await expect(first).toContainText('8 pasos');
    await expect(app.page.getByText('le saca 4 pasos a Nieve')).toBeVisible();

    await board.press('B');
    await expect(app.page.getByText('Ronda 2 de 3')).toBeVisible({ timeout: 3000 });
  } finally {
    await other.stop();
  }
});

test('WASD against the arrows: the best of three, and a rematch', async ({ launch }) => {
  const app = await launch({ path: '/carrera?sala=3-0', before: (page) => page.clock.install() });
  const { page } = app;
  const route = routeOut('3-0');
  const countDown = async () => {
    await expectStatus(app, 'waiting');
    await page.clock.runFor(2400);
    await expectStatus(app, 'playing');
  };
  await expectStatus(app, 'waiting');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('w');

  await countDown();
  await app.press(route);
  await expectStatus(app, 'won', 'lost');
  await page.keyboard.press('Enter');

  for (const score of ['1 – 1', '1 – 2']) {
    await countDown();
    for (const direction of route) await page.keyboard.press(WASD[direction]);
    await expectStatus(app, 'lost', 'won');
    await expect(page.getByText(score)).toBeVisible();
    if (score === '1 – 1') await page.keyboard.press('b');
  }
  await expect(page.getByRole('heading', { name: '¡Nieve gana la carrera!' })).toBeVisible();
  await app.expectAccessible();

  await page.keyboard.press('b');
  await countDown();
  await expect(page).toHaveURL(/#\/carrera\?sala=3-\d{4}$/);
  await app.expectAccessible();

  await app.go('/carrera?sala=2-1');
  await expect(page.getByRole('alert')).toContainText('El tamaño «2» no vale');
  await expectStatus(app, 'waiting');
});

test('in a room that scrolls, the lynx glides with the view and does not shake', async ({
  launch,
}) => {
  const app = await launch({ path: '/carrera?sala=51-1-ARBOL' });
  await expectStatus(app, 'waiting');
  await app.page.keyboard.press('w');
  await app.page.keyboard.press('ArrowLeft');
  await expectStatus(app, 'playing');
  const [racer] = racersOf(app);
  const glideOf = (part) =>
    racer.locator(part).evaluate((element) => getComputedStyle(element).transition);
  await app.page.keyboard.press('d');
  await expect(racer).toHaveAttribute('data-x', '1');
  expect(await glideOf('.maze-lynx')).toBe(await glideOf('.maze-world'));
});

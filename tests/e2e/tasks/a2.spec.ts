import { layoutOf } from '../../../src/core/maze/layout';
import { plainTerms } from '../../../src/core/maze/terms';
import { followRightWall } from '../../../src/core/puzzles/robot';
import { routeOut } from '../app';
import { expect, test } from '../fixtures';
import { cellName, expectNoScrolling, isDone, openPart, rowsOf } from '../puzzles';

const ROOM = '11-2718';
const PLAN = '<b>Siempre</b> hacia la salida';

test('A2: a strategy first, a run beside the robot, and a room that fools it', async ({
  launch,
}) => {
  const app = await launch({ path: '/estrategia?paso=jugar' });
  const { page } = app;
  await page.getByRole('link', { name: 'Escribir mi estrategia' }).waitFor();
  await expect(app.maze).toHaveCount(0);
  await openPart(app, 'Planea');
  await app.button('Guardar y jugar').click();
  await expect(page.getByRole('alert')).toHaveText('Escribe primero tu estrategia.');
  await page.getByLabel('Mi estrategia', { exact: true }).fill(PLAN);
  await app.button('Guardar y jugar').click();

  await expect(app.maze).toHaveAttribute('data-room', ROOM);
  const route = routeOut(ROOM);
  const back = route[0] === 'right' ? 'left' : 'up';
  await app.press([route[0], back, ...route]);
  const steps = route.length + 2;
  const robot = followRightWall(layoutOf(plainTerms({ size: 11, seed: 2718 }))).trail.length - 1;
  const percent = (taken) => `${Math.floor((100 * route.length) / taken)}\u00a0%`;
  await expect(
    page.getByText(`Has dado ${steps} pasos. El robot de la mano derecha da ${robot},`),
  ).toBeVisible();
  await expectNoScrolling(page);
  await app.expectAccessible();

  await page.getByRole('link', { name: 'Verlo junto al robot' }).click();
  await expect(page.locator('figcaption')).toHaveText([
    `Tu partida ${steps} pasos · eficiencia ${percent(steps)}`,
    `El robot de la mano derecha ${robot} pasos · eficiencia ${percent(robot)}`,
  ]);
  await app.button('Reproducir').click();
  await expect(page.getByLabel('Momento')).toHaveValue(/^[1-9]\d?$/);
  await app.button('Pausa').click();
  await page.getByRole('radio', { name: '1. Deducible, acierto' }).check();
  await expect(page.getByText('Elegiste:')).toBeVisible();
  await app.expectAccessible();

  await openPart(app, 'Planea');
  await expect(page.locator('p', { hasText: PLAN })).toBeVisible();
  expect(await rowsOf(page.getByRole('table'))).toEqual([
    [`${ROOM}-N3`, `${steps}`, percent(steps), `${robot}`, percent(robot)],
  ]);
  await app.expectAccessible();

  await openPart(app, 'Engaña al robot');
  await app.button(cellName({ x: 3, y: 3 })).click();
  await expect(app.stat('Salida')).toHaveText('Interior');
  await expect(page.getByText(/El robot sale en \d+ pasos\. Sin bucles/)).toBeVisible();
  await app.button('Empezar de nuevo').click();
  await page.getByText('No se me ocurre cómo').click();
  await app.button('Abrir un pasillo alrededor del centro').click();
  await expect(page.getByText(/El robot sale en \d+ pasos\. Hay bucles/)).toBeVisible();
  expect(await isDone(app, 'a2')).toBe(false);
  await app.button('Llevar la salida al centro').click();
  await expect(page.getByText('¡Lo has engañado!')).toBeVisible();
  expect(await isDone(app, 'a2')).toBe(true);
  await app.expectAccessible();
});

test('the result of any game leads to its replay and to its ghost', async ({ launch }) => {
  const app = await launch({ room: '5-1234-N2-LLAVE' });
  const { page } = app;
  const route = routeOut('5-1234-N2-LLAVE');
  await app.press(route);
  await page.getByRole('link', { name: 'Ver la repetición' }).click();
  await expect(page.locator('figcaption').first()).toContainText(
    `${route.length} pasos · eficiencia 100`,
  );
  await page.goBack();
  await page.getByRole('link', { name: 'Correr contra tu fantasma' }).click();
  await expect(page.getByLabel('Fantasma').locator(':checked')).toHaveText('Tu mejor carrera');
  await expect(app.maze).toHaveAttribute('data-room', '5-1234');
  await expect(page.locator('.maze-ghost')).toBeVisible();
  await app.press(route.slice(0, 1));
  await expect(page.getByText('El fantasma ya ha salido.')).toBeVisible();
  await expect(page.locator('.maze-ghost'), 'the fog hides it').toBeHidden();
});

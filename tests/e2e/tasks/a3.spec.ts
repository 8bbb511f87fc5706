import { allCells, hasWall } from '../../../src/core/maze/grid';
import { exerciseOf } from '../../../src/core/puzzles/bits';
import { gapsOf } from '../../../src/core/puzzles/walls';
import { expect, inElectron, test } from '../fixtures';
import { cellName, clickWall, isDone, openPart, rowsOf } from '../puzzles';

const { toDraw, toNumber } = exerciseOf(1234);

test('pointing at a cell shows its number, its bits and casilla & 2', async ({ launch }) => {
  const app = await launch({ path: '/bits' });
  const { page } = app;
  const table = page.getByRole('table');
  await app
    .button(/^Fila \d, columna \d; 11;/)
    .first()
    .hover();
  await expect(page.getByText('casilla = 11 = 8 + 2 + 1')).toBeVisible();
  expect(await rowsOf(table)).toEqual([
    ['casilla', '1', '0', '1', '1', '11'],
    ['2', '0', '0', '1', '0', '2'],
    ['casilla & 2', '0', '0', '1', '0', '2'],
  ]);
  await app.button('casilla & 4').press('Enter');
  await expect(page.getByText('casilla & 4 da 0: no hay pared abajo.')).toBeVisible();

  await app.button(cellName({ x: 0, y: 0 })).focus();
  await app.press(['down', 'right', 'right']);
  await expect(page.getByRole('heading', { name: 'Fila 2, columna 3' })).toBeVisible();
  await app.expectAccessible();
});

test('A3: a 5×5 from its numbers and the reverse, checked cell by cell', async ({ launch }) => {
  const app = await launch({ path: '/bits?paso=dibujar' });
  const { page } = app;
  const [last, ...walls] = gapsOf(5).filter(({ cell, side }) => hasWall(toDraw, cell, side));
  for (const { cell, side } of walls) await clickWall(app, cell, side);
  await app.button('Comprobar').click();
  await expect(page.getByText('Casillas bien: 23 de 25.')).toBeVisible();
  const wanted = toDraw[last.cell.y][last.cell.x];
  const drawn = wanted - (last.side === 'right' ? 2 : 4);
  await expect(
    page.getByText(`pide ${wanted}, y tus paredes suman ${drawn}.`).first(),
  ).toBeVisible();
  await app.expectAccessible();
  await app
    .button(cellName(last.cell))
    .press(last.side === 'right' ? 'Shift+ArrowRight' : 'Shift+ArrowDown');
  await expect(page.getByText('¡Las 25 casillas están bien!')).toBeVisible();

  await openPart(app, 'Numera');
  const field = (cell) => page.getByRole('textbox', { name: cellName(cell) });
  const mistaken = toNumber[2][2] ^ 2;
  await field({ x: 0, y: 0 }).focus();
  for (const { x, y } of allCells(5).slice(0, -1)) {
    await page.keyboard.insertText(String(x === 2 && y === 2 ? mistaken : toNumber[y][x]));
    await page.keyboard.press('Tab');
  }
  await page.keyboard.insertText('16');
  await app.button('Comprobar').click();
  await expect(page.locator('.card li')).toHaveText([
    new RegExp(
      `^Fila 3, columna 3: su ${mistaken} dice .* a la derecha, pero el ${toNumber[2][3]} de su vecina`,
    ),
    `Fila 3, columna 3: sus paredes no suman ${mistaken}.`,
    'Fila 5, columna 5: «16» no es un número de 0 a 15.',
  ]);
  await app.expectAccessible();
  expect(await isDone(app, 'a3')).toBe(false);

  await page.reload();
  await field({ x: 2, y: 2 }).fill(String(toNumber[2][2]));
  await field({ x: 4, y: 4 }).fill(String(toNumber[4][4]));
  await expect(page.getByText('¡Las 25 casillas están bien!')).toBeVisible();
  expect(await isDone(app, 'a3')).toBe(true);
});

test('the sheet takes one A4 page, and its key another', async ({ launch }) => {
  test.skip(inElectron, 'Playwright makes PDFs only in headless Chromium.');
  const app = await launch({ path: '/bits?paso=ficha' });
  const { page } = app;
  const pages = async () =>
    (await page.pdf({ preferCSSPageSize: true }))
      .toString('latin1')
      .match(/\/MediaBox \[0 0 59[45]/g).length;
  const numbersIn = (name) =>
    page.getByRole('article', { name, exact: true }).locator('section text');
  await page.getByLabel('Número de ficha').fill('1234');
  await expect(numbersIn('Ficha 1234')).toHaveText(toDraw.flat().map(String));
  await expect(numbersIn('Soluciones de la ficha 1234')).toHaveText(
    [toDraw, toNumber].flat(2).map(String),
  );
  await app.expectAccessible();
  expect(await pages()).toBe(2);
  await page.getByLabel('Añadir las soluciones').uncheck();
  expect(await pages()).toBe(1);
});

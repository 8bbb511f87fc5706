import { join } from 'node:path';
import { routeOut } from '../app';
import { expect, test } from '../fixtures';
import { expectNoScrolling, isDone, openPart, rowsOf } from '../puzzles';

const [ANA, LEO] = ['5-1234-T600', '5-77-LLAVE'];

async function setRooms(app, mine, theirs) {
  await app.page.getByLabel('O escribe tu propio código').fill(mine);
  await app.button('Usar').click();
  if (!theirs) return;
  await app.page.getByLabel('Código de tu rival').fill(theirs);
  await app.button('Aceptar').click();
}

async function race(app, code) {
  await expect(app.maze).toHaveAttribute('data-room', code.match(/\d+-\d+/)[0]);
  await app.press(routeOut(code));
  await expect(app.maze).toHaveAttribute('data-status', 'won');
}

async function openGhost(app, file) {
  const choosing = app.page.waitForEvent('filechooser');
  await app.button('Abrir el fantasma de tu rival').click();
  await (await choosing).setFiles(file);
}

test('R4: two pupils on two PCs swap codes and race both rooms', async ({ launch, scratch }) => {
  const ana = await launch({ path: '/desafio' });
  await setRooms(ana, ANA, ANA);
  await expect(ana.page.getByRole('alert')).toContainText('Hacen falta dos salas distintas');
  await setRooms(ana, ANA, 'sala 5 77 llave');
  await expect(ana.page.locator('output')).toHaveText([ANA, LEO]);
  await ana.expectAccessible();
  await ana.page.getByRole('link', { name: 'A correr' }).click();
  await race(ana, ANA);
  expect(await isDone(ana, 'r4')).toBe(false);
  await ana.page.getByRole('link', { name: 'Correr en la otra sala' }).click();
  await race(ana, LEO);
  expect(await isDone(ana, 'r4')).toBe(true);
  await ana.page.getByRole('link', { name: 'Ver los resultados' }).click();
  await ana.page.getByLabel('Apodo').fill('<i>Garduña</i>');
  const downloading = ana.page.waitForEvent('download');
  await ana.button('Guardar mi fantasma').click();
  const download = await downloading;
  const pendrive = join(scratch, download.suggestedFilename());
  await download.saveAs(pendrive);
  const anaRows = await rowsOf(ana.page.getByRole('table'));

  const leo = await launch({ path: '/desafio', dataDir: join(scratch, 'other-pc') });
  const { page } = leo;
  await setRooms(leo, LEO);
  await openGhost(leo, { name: 'notas.txt', mimeType: 'text/plain', buffer: Buffer.from('hola') });
  await expect(page.getByRole('alert')).toContainText(
    '«notas.txt»: Ese archivo no es un fantasma.',
  );
  await openGhost(leo, pendrive);
  await expect(page.locator('output')).toHaveText([LEO, ANA]);

  await openPart(leo, 'Carrera');
  await expect(page.getByLabel('Fantasma').locator(':checked')).toHaveText('<i>Garduña</i>');
  const placeOf = (sprite) =>
    page.locator(`.maze-${sprite}`).evaluate(({ style }) => style.translate);
  await expect(page.locator('.maze-ghost')).toBeVisible();
  expect(await placeOf('ghost')).toBe(await placeOf('lynx'));
  const [first, ...rest] = routeOut(LEO);
  await leo.press([first]);
  await expect(page.getByText('El fantasma ya ha salido.')).toBeVisible();
  expect(await placeOf('ghost')).toBe(await placeOf('exit'));
  await leo.expectAccessible();
  await leo.press(rest);
  await expect(page.getByText('Ha ganado el fantasma')).toBeVisible();
  await expectNoScrolling(page);

  await page.getByRole('link', { name: 'Correr en la otra sala' }).click();
  await expect(leo.maze).toHaveAttribute('data-room', '5-1234');
  await leo.press(routeOut(ANA).slice(0, 1));
  await expect(page.getByText('El fantasma ya ha salido.')).toBeVisible();
  await leo.press(routeOut(ANA).slice(1));
  await page.getByRole('link', { name: 'Ver los resultados' }).click();
  await expect(page.getByText('El desafío es para <i>Garduña</i>.')).toBeVisible();
  const leoRows = await rowsOf(page.getByRole('table'));
  const total = routeOut(ANA).length + routeOut(LEO).length;
  expect(leoRows.map((row) => row[3])).toEqual([anaRows[1][2], anaRows[0][2], anaRows[2][2]]);
  expect(leoRows[2].slice(0, 3)).toEqual([
    'Total',
    `${total}`,
    expect.stringMatching(new RegExp(`^\\d+,\\d s · ${total} pasos$`)),
  ]);
  expect(await isDone(leo, 'r4')).toBe(true);
  await leo.expectAccessible();
});

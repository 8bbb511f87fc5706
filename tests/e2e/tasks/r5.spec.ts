import { SIDES } from '../../../src/core/maze/grid';
import { routeOut } from '../app';
import { expect, test } from '../fixtures';
import { expectDone, figure, readCsv, rowsOf, saveFrom } from '../lab';

test('R5: ten rooms log themselves, and are plotted on axes of one’s choice', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ path: '/partidas' });
  const { page } = app;
  await expect(page.getByText('Aún no hay partidas que dibujar')).toBeVisible();
  for (let seed = 1; seed <= 10; seed++) {
    const code = `${3 + (seed % 3)}-${seed}`;
    await app.go(`/?sala=${code}`);
    await expect(app.maze).toHaveAttribute('data-room', code);
    const route = routeOut(code);
    const detours = Array(seed % 4).fill([route[0], SIDES[route[0]].opposite]);
    await app.press([...detours.flat(), ...route]);
    await expect(app.maze).toHaveAttribute('data-status', 'won');
  }

  await app.go('/partidas');
  const first = figure(app, 'Eficiencia (%) frente a Tiempo (s)');
  await expect(first.locator('[aria-label=dot] > *')).toHaveCount(10);
  await page.getByLabel('Eje horizontal', { exact: true }).selectOption('Lado (casillas)');
  const title = 'Eficiencia (%) frente a Lado (casillas)';
  await figure(app, title).getByRole('button', { name: 'Ver tabla' }).click();
  // From a separate solver in Python, and SciPy's pearsonr.
  expect((await rowsOf(app, title)).map((row) => row[2]).join(' ')).toBe(
    '80 75 40 100 83 50 62 100 66 77',
  );
  await expect(page.getByText(/r = 0,71.*entre 0,15 y 0,93/)).toBeVisible();
  await app.expectAccessible();

  const [header, row] = await readCsv(await saveFrom(app, app.button('Guardar CSV'), scratch));
  expect(Object.fromEntries(header.map((name, at) => [name, row[at]]))).toMatchObject({
    Sala: 'Sala 4-1',
    Semilla: '1',
    'Lado (casillas)': '4',
    Pasos: '10',
    'Eficiencia (%)': '80',
    Control: 'Teclado',
  });
  await expectDone(app, 'r5');
});

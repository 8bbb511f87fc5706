import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WRETCHED } from '../support/facts';
import { camara } from '../support/station';
import { expect, inElectron, test } from './fixtures';

test('the station check follows the board', async ({ launch, board }) => {
  const app = await launch({ path: '/estacion', boards: [board] });
  const check = (id) => app.page.locator(`[data-check=${id}]`);
  await expect(check('board')).toHaveAttribute('data-level', 'ok');
  await expect(check('permission')).toHaveAttribute('data-level', 'ok');
  await expect(check('folder')).toContainText(app.dataDir);
  await expect(check('screen')).toContainText(/\d+ × \d+/);
  await expect(check('versions')).toContainText(/Node \d+/);
  await board.unplug();
  await expect(check('board')).toContainText('no existe');
});

test('with everything wrong, the coordinator’s sheet is one page', async ({ launch }) => {
  test.skip(inElectron, 'The facts are swapped on the browser station’s socket.');
  const swapFacts = (page) =>
    page.routeWebSocket(/station/, (socket) =>
      socket.connectToServer().onMessage((text) => {
        const message = JSON.parse(text);
        socket.send(message.r?.versions ? JSON.stringify({ ...message, r: WRETCHED }) : text);
      }),
    );
  const app = await launch({ path: '/estacion', before: swapFacts });
  const tasks = app.page.getByRole('region', { name: 'Para la coordinación TIC' });
  await expect(tasks).toContainText('sudo usermod -aG uucp alumno');
  await expect(app.page.getByRole('main')).toContainText('--no-sandbox');
  await app.expectAccessible();
  const pdf = (await app.page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('camara doctor reports as text and as JSON, and leaves nothing', async ({
  board,
  scratch,
}) => {
  const dataDir = join(scratch, 'data');
  const flags = ['--serial', board.path, '--data-dir', dataDir];
  const json = await camara(['doctor', '--json', ...flags]);
  expect(json.status).toBe(0);
  expect(JSON.parse(json.stdout)).toMatchObject({
    boards: [{ state: 'streaming', path: board.path }],
    folder: { problem: null },
    hasHex: true,
  });
  expect(existsSync(dataDir)).toBe(false);

  const file = join(scratch, 'file');
  writeFileSync(file, '');
  const text = await camara(['doctor', '--serial', file, '--data-dir', dataDir]);
  expect(text.status).toBe(1);
  expect(text.stdout).toContain(`[Problema]  Placa: ${file} no es un puerto serie.`);
});

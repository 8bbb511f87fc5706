import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadDriver } from '../../src/main/microbit/driver';
import { mountDrive } from '../support/drive';
import { frame, POSES, talkOn } from '../support/frames';
import { lacks } from '../support/programs';
import { openPty } from '../support/pty';
import { routeOut } from './app';
import { test as base, expect, inElectron } from './fixtures';

const test = base.extend({
  /** A bare pty that says whatever the test wants. */
  port: async ({ scratch }, use) => {
    base.skip(lacks('socat'));
    const pty = await openPty({ path: join(scratch, 'port') });
    const talker = talkOn(pty);
    await use(Object.assign(pty, talker));
    talker.stop();
    await pty.close();
  },
});

const ROOM = '11-1234';
const expectState = (app, state) =>
  expect(app.page.getByTestId('board')).toHaveAttribute('data-state', state);
const movesOf = async (app) =>
  Number(await app.maze.getAttribute('data-steps')) +
  Number(await app.stat('Choques').textContent());

test('each state has its sentence and remedy', async ({ launch, port, scratch }) => {
  await port.unplug();
  const app = await launch({ path: '/placa', boards: [port], env: { CAMARA_DRIVES: scratch } });
  const main = app.page.getByRole('main');
  const shows = async (state, text) => {
    await expectState(app, state);
    await expect(main).toContainText(text);
  };
  await shows('absent', `el puerto ${port.path} no existe`);

  const drive = mountDrive(scratch, 'MAINTENANCE');
  drive.stop();
  await shows('maintenance', 'sin tocar el botón de reinicio');
  rmSync(drive.path, { recursive: true });

  await port.plug();
  await shows('silent', 'no envía nada');
  port.say(() => '<b>x</b>:\x01\r\n');
  await shows('foreign', 'otro programa');
  await app.page.getByText('Ver lo que llega por el cable').click();
  await expect(main).toContainText('<b>x</b>:\\x01  [ajena]');
  port.say((n) => frame(n).replace('1024', '124'));
  await shows('garbled', 'pestaña de MakeCode');
  await expect(app.stat('Dañadas')).not.toHaveText('0');
  port.say((n) => frame(n, POSES.dead));
  await shows('faulty', 'prueba con otra placa');
  await app.expectAccessible();
  port.say((n) => frame(n));
  await shows('streaming', 'envía su inclinación');

  await app.page.reload();
  await expectState(app, 'streaming');
});

test('a held port, damage and a dead sensor move nothing', async ({ launch, port }) => {
  const other = await (await loadDriver()).open(port.path, { data() {}, lost() {} });
  const app = await launch({ room: ROOM, boards: [port] });
  await expectState(app, 'busy');
  await expect(app.page.getByRole('main')).toContainText('Otro programa está usando la placa');
  await other.close();

  const right = (n) => frame(n, POSES.right);
  const spoilt = [
    (n) => right(n).replace('512', '51'),
    (n) => right(n).trim() + right(n + 1),
    (n) => right(n).replace('300', '30<DAPLink:Overflow>\n0'),
    (n) => frame(n, ',300,512,0,-887'),
  ];
  port.say((n) => spoilt[n % spoilt.length](n));
  await expectState(app, 'garbled');
  port.say((n) => frame(n, POSES.stuck));
  await expectState(app, 'faulty');
  port.say((n) => frame(n));
  await expectState(app, 'streaming');
  expect(await movesOf(app)).toBe(0);
  await expect(app.page.getByRole('link', { name: /Guía rápida/ })).toHaveCount(0);

  port.say(right);
  await expect.poll(() => movesOf(app)).toBeGreaterThan(0);
});

test('two boards: the guide, which is which, and a reset', async ({ launch, board, port }) => {
  const app = await launch({ boards: [board, port] });
  await app.page.getByRole('link', { name: /Guía rápida/ }).click();
  await app.button('Siguiente').click();
  board.tilt({ beta: 20 });
  await board.frames(30);
  await board.press('A');
  await expect(app.page.getByRole('heading', { name: /Pruébala/ })).toBeVisible();
  board.reset();
  for (const [side, angles] of Object.entries({
    Arriba: { beta: 0 },
    Derecha: { beta: 20, gamma: 25 },
    Abajo: { beta: 45 },
    Izquierda: { beta: 20, gamma: -25 },
  })) {
    board.tilt(angles);
    await expect(app.page.getByText(`${side}: hecho`)).toBeVisible();
  }
  await expect(app.page.getByText('Las cuatro direcciones funcionan.')).toBeVisible();

  const cardOf = ({ path }) => app.page.locator('.board-card', { hasText: path });
  port.say((n) => frame(n));
  await expect(app.page.getByTestId('board')).toHaveText('2 placas listas');
  await expect(cardOf(board)).toContainText('Guía al lince');
  port.say((n) => frame(n, POSES.flat, 1));
  await expect(cardOf(port)).toContainText('Guía al lince');
  await expect(cardOf(port).locator('[data-a]')).toHaveCount(1);
  await expect(cardOf(board).locator('[data-a]')).toHaveCount(0);
  await app.expectAccessible();

  // A button that is still held is no new press.
  await cardOf(board).getByRole('button', { name: 'Guiar con esta' }).click();
  await port.times(10);
  await expect(cardOf(board)).toContainText('Guía al lince');
});

test('last week’s board is flashed from the play screen', async ({ launch, port, scratch }) => {
  const drive = mountDrive(scratch);
  drive.failure = 'The transfer timed out.';
  drive.onErase = () => port.say(null);
  port.say(() => 'x:512\r\n');
  const app = await launch({ boards: [port], env: { CAMARA_DRIVES: scratch } });
  const hex = readFileSync('firmware/controller.hex', 'latin1');
  try {
    await app.page.getByRole('link', { name: 'Cargar el programa' }).click();
    await expect(app.page.getByRole('dialog')).toContainText('Se borrará');
    await app.button('Cancelar').click();
    await app.button('Cargar el programa').click();
    expect(drive.received).toEqual([]);
    await app.button('Borrar y cargar').click();
    await expect(app.page.getByRole('alert')).toContainText('no ha llegado entero');

    drive.failure = null;
    await app.button('Cargar el programa').click();
    await app.button('Borrar y cargar').click();
    await expect(app.page.getByText('Paso 3 de 3')).toBeVisible();
    await expectState(app, 'flashing');
    port.say((n) => frame(n));
    await expect(app.page.getByText('Programa cargado')).toBeVisible();
    await expectState(app, 'streaming');
    expect(drive.received.map((copy) => copy === hex)).toEqual([true, true]);
  } finally {
    drive.stop();
  }

  await app.page.getByText('Ver su código').click();
  await expect(app.page.getByText('serial.writeString')).toBeVisible();
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');
  if (inElectron) return;
  const saving = app.page.waitForEvent('download');
  await app.button('Guardar el archivo .hex').click();
  expect(readFileSync(await (await saving).path(), 'latin1') === hex).toBe(true);
});

test('without the native binding it says so, and the keyboard plays', async ({ launch }) => {
  test.skip(inElectron, 'Only Node can be told to refuse add-ons.');
  const app = await launch({ room: ROOM, env: { NODE_OPTIONS: '--no-addons' } });
  await expect(app.page.getByText('No se ha podido cargar el módulo del puerto')).toBeVisible();
  await expectState(app, 'absent');
  await app.press(routeOut(ROOM).slice(0, 3));
  await expect(app.maze).toHaveAttribute('data-steps', '3');
});

test('the simulated board steers by key and pointer, everywhere', async ({ launch, scratch }) => {
  const folder = join(scratch, 'MICROBIT');
  mkdirSync(folder);
  const app = await launch({ room: ROOM, args: ['--serial', folder] });
  const { page } = app;
  await expect(page.getByText(`${folder} no es un puerto serie.`)).toBeVisible();
  await app.button('Usar la placa simulada').press('Enter');
  const pad = page.getByRole('application', { name: 'Inclinar la placa simulada' });
  await expect(pad).toBeFocused();
  // One key event, so every move after the first is the tilt's.
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => movesOf(app)).toBeGreaterThan(2);
  await page.keyboard.up('ArrowRight');
  expect((await app.position()).x).toBeGreaterThan(0);

  await app.button('Añadir otra').click();
  await app.button('Botón A de la placa simulada 2').click();
  await expect(page.getByText('Manda Placa simulada 2.')).toBeVisible();
  await app.expectAccessible();

  await app.go('/placa?guia=1');
  await app.button('Siguiente').click();
  await page.getByLabel('Reposo lateral').fill('30');
  await app.button('Dejar plana').click();
  await app.button('Calibrar').click();
  const { x, y, width, height } = await pad.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 70, y + height / 2);
  await expect(page.getByText('Izquierda: hecho')).toBeVisible();
  await page.mouse.up();

  await app.button('Apagar la placa simulada').click();
  await expect(page.getByText('Para seguir, conecta una placa')).toBeVisible();
});

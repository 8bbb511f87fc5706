import { join } from 'node:path';
import { parseCode } from '../../src/core/maze/code';
import { SIDES, START } from '../../src/core/maze/grid';
import { layoutOf, search } from '../../src/core/maze/layout';
import { BUTTON_B } from '../../src/core/tilt/sensors';
import rooms from '../cases/rooms.json' with { type: 'json' };
import { frame, POSES, talkOn } from '../support/frames';
import { lacks } from '../support/programs';
import { openPty } from '../support/pty';
import { routeOut } from './app';
import { expect, test } from './fixtures';

const NAMES = { up: 'Arriba', right: 'Derecha', down: 'Abajo', left: 'Izquierda' };

/** The colour under a corner of each cell, as the ground canvas has it. */
const groundColours = (app, size) =>
  app.maze.evaluate((maze, size) => {
    const canvas = maze.querySelector('canvas');
    const cell = (canvas.width - 16) / size;
    const colourAt = (x, y) =>
      canvas
        .getContext('2d')
        .getImageData(8 + x * cell, 8 + y * cell, 1, 1)
        .data.join();
    return Array.from({ length: size * size }, (_, i) =>
      colourAt((i % size) + 0.2, Math.floor(i / size) + 0.2),
    );
  }, size);

test('W A S D steer, and a bump is not a step', async ({ launch }) => {
  const app = await launch({ room: '3-0' });
  for (const key of 'wdaDdss') await app.page.keyboard.press(key);
  await expect(app.maze).toHaveAttribute('data-status', 'won');
  await expect(app.stat('Pasos')).toHaveText('6');
  await expect(app.stat('Choques')).toHaveText('1');
  await expect(app.stat('Eficiencia')).toHaveText('66 %');
});

test('the d-pad wins a room, by pointer and by keyboard', async ({ launch }) => {
  const app = await launch({ room: '5-1' });
  for (const [index, direction] of routeOut('5-1').entries()) {
    if (index % 2) await app.button(NAMES[direction]).press('Enter');
    else await app.button(NAMES[direction]).click();
  }
  await expect(app.maze).toHaveAttribute('data-status', 'won');
  await expect(app.maze).toHaveAttribute('data-steps', '12');
});

test('dragging the lynx along the path wins a room', async ({ launch }) => {
  const app = await launch({ room: '5-1' });
  await expect
    .poll(async () => (await app.page.locator('.maze-lynx').boundingBox()).width)
    .toBeGreaterThan(50);
  const { x, y, width } = await app.page.locator('.maze-lynx').boundingBox();
  const pointer = { x: x + width / 2, y: y + width / 2 };
  await app.page.mouse.move(pointer.x, pointer.y);
  await app.page.mouse.down();
  for (const direction of routeOut('5-1')) {
    pointer.x += SIDES[direction].dx * width;
    pointer.y += SIDES[direction].dy * width;
    await app.page.mouse.move(pointer.x, pointer.y, { steps: 3 });
  }
  await app.page.mouse.up();
  await expect(app.maze).toHaveAttribute('data-status', 'won');
  await expect(app.stat('Eficiencia')).toHaveText('100 %');
});

test('a bad code says why and keeps the game; a good one is entered', async ({ launch }) => {
  const app = await launch({ room: '3-0' });
  await app.press(['right']);
  await app.enter('100-5');
  await expect(app.page.getByRole('alert')).toContainText('de 3 a 99');
  await app.go('/?sala=<b>');
  await expect(app.page.getByRole('alert')).toContainText('«<b>»');
  await expect(app.maze).toHaveAttribute('data-room', '3-0');
  await expect(app.maze).toHaveAttribute('data-steps', '1');

  await app.page.getByLabel('Código de sala').clear();
  await app.page.getByLabel('Código de sala').pressSequentially('sala 5 – 01');
  await expect(app.maze).toHaveAttribute('data-bumps', '0');
  await app.page.keyboard.press('Enter');
  await app.press(['down']);
  await expect(app.maze).toHaveAttribute('data-room', '5-1');
  await expect(app.maze).toHaveAttribute('data-y', '1');
});

test('a room is set up with fog and a time limit, which ends the run', async ({ launch }) => {
  const app = await launch();
  await app.button('Tamaño, niebla y tiempo').click();
  const dialog = app.page.getByRole('dialog');
  for (const [label, text] of Object.entries({
    Tamaño: '5',
    Semilla: '1',
    Niebla: '0',
    'Límite de tiempo': '1',
  })) {
    await dialog.getByLabel(label).fill(text);
  }
  await app.button('Crear la sala').click();
  await expect(dialog.getByRole('alert')).toContainText('de 1 a 20');
  await app.expectAccessible();
  await dialog.getByLabel('Niebla').fill('2');
  await app.button('Crear la sala').click();
  await expect(app.page.getByText('5-1-N2-T1')).toBeVisible();

  const colours = await groundColours(app, 5);
  expect(colours.flatMap((colour, i) => (colour === colours[0] ? [i] : []))).toEqual([
    0, 1, 2, 5, 6, 10,
  ]);
  await app.press(['down']);
  await expect(app.maze).toHaveAttribute('data-status', 'timeout');
  await app.button('Repetir la sala').click();
  await expect(app.maze).toHaveAttribute('data-status', 'playing');
});

test('steps in fog leave the same picture as painting the room afresh', async ({ launch }) => {
  const app = await launch({ room: '15-1234-N2' });
  const pictures = () =>
    app.maze.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const route = routeOut('15-1234-N2').slice(0, -1);
  const wayBack = route.slice(-9).toReversed();
  await app.press([...route, ...wayBack.map((side) => SIDES[side].opposite)]);
  await expect(app.stat('Pasos')).toHaveText(String(route.length + wayBack.length));
  const stepByStep = await pictures();

  const numbers = app.button('Tabla de números');
  await numbers.click();
  expect(await pictures()).not.toEqual(stepByStep);
  await numbers.click();
  expect(await pictures()).toEqual(stepByStep);
});

test('La Gata inks the cells that she examines, and the run is marked as helped', async ({
  launch,
}) => {
  const { code, examined, shortest } = rooms[1];
  const app = await launch({ room: code });
  await app.button('La Gata resuelve desde aquí').click();
  await expect(
    app.page.getByText(`Examina ${examined} casillas. Salida a ${shortest} pasos.`),
  ).toBeVisible();
  await expect
    .poll(
      async () =>
        (await groundColours(app, 5)).filter((colour) => colour === '107,36,88,255').length,
    )
    .toBe(examined);
  await app.press(routeOut(code));
  await expect(app.page.getByText('Con ayuda de La Gata')).toBeVisible();
});

test('with a key, La Gata and the efficiency go by way of it', async ({ launch }) => {
  const app = await launch({ room: '3-0-LLAVE' });
  await app.button('La Gata resuelve desde aquí').click();
  await expect(app.page.getByText('Salida a 12 pasos.')).toBeVisible();
  await app.press(routeOut('3-0-LLAVE'));
  await expect(app.stat('Pasos')).toHaveText('12');
  await expect(app.stat('Eficiencia')).toHaveText('100 %');
});

test('La Gata’s two searches are two, and her distance follows the lynx', async ({ launch }) => {
  const app = await launch({ room: '11-1234-LLAVE' });
  const tools = app.page.getByRole('region', { name: 'Ayudas' });
  const route = routeOut('11-1234-LLAVE');
  const { cells, key } = layoutOf(parseCode('11-1234-LLAVE').value);
  const [first, second] = [search(cells, START, key), search(cells, key)];
  await app.button('La Gata resuelve desde aquí').click();
  await expect(tools).toContainText(`examina ${first.examined.length} casillas hasta la llave`);
  await expect(tools).toContainText(`y ${second.examined.length} casillas de la llave a la salida`);
  await expect(tools).toContainText(
    `Llave a ${first.path.length - 1} pasos. Pasando por ella, salida a 98 pasos.`,
  );
  await app.press(route.slice(0, -2));
  await expect(tools).toContainText('(recuadros). Salida a 2 pasos.');
  await app.press([SIDES[route.at(-3)].opposite]);
  await expect(tools).toContainText('Salida a 3 pasos.');
});

test('a locked exit is said and narrated, for as long as the lynx is on it', async ({ launch }) => {
  const app = await launch({ room: '3-0-LLAVE' });
  const locked = 'La salida está cerrada: te falta la llave.';
  const route = routeOut('3-0');
  await app.press(route);
  await expect(app.page.getByTestId('narrator')).toContainText(locked);
  await expect(app.page.locator('.maze-locked')).toHaveText(locked);
  await app.press([SIDES[route.at(-1)].opposite]);
  await expect(app.page.getByText(locked)).toHaveCount(0);
});

test('button B takes a result’s main action, once for each press', async ({ launch, scratch }) => {
  test.skip(lacks('socat'));
  const pty = await openPty({ path: join(scratch, 'port') });
  const talker = talkOn(pty);
  const hold = (buttons) => {
    talker.say((sequence) => frame(sequence, POSES.flat, buttons));
    return talker.times(10);
  };
  try {
    await hold(BUTTON_B);
    const app = await launch({ room: '3-0', boards: [pty] });
    await expect(app.page.getByTestId('board')).toHaveAttribute('data-state', 'streaming');
    await app.press(routeOut('3-0'));
    await expect(app.page.getByText('pulsa B en la placa')).toBeVisible();
    await hold(BUTTON_B);
    await expect(app.maze).toHaveAttribute('data-status', 'won');
    await hold(0);
    await hold(BUTTON_B);
    await expect(app.maze).toHaveAttribute('data-room', /^5-/);

    await hold(0);
    await app.go('/desafio?paso=carrera&sala=3-0');
    await expect(app.maze).toHaveAttribute('data-room', '3-0');
    await app.press(routeOut('3-0'));
    await expect(app.page.getByText('Has salido en')).toBeVisible();
    await hold(BUTTON_B);
    await expect(app.maze).toHaveAttribute('data-room', /^15-/);
  } finally {
    talker.stop();
    await pty.close();
  }
});

test('the number table is the maze', async ({ launch }) => {
  const app = await launch({ room: '5-1' });
  await app.button('Tabla de números').click();
  await expect(app.page.getByRole('cell')).toHaveText(rooms[1].cells.flat().map(String));
  await expect(app.page.getByText('11 = 1 + 2 + 8')).toBeVisible();
  await app.expectAccessible();
});

test('a pupil who cannot see the maze gets out by what is announced', async ({ launch }) => {
  const app = await launch({ room: '5-2024' });
  const narrator = app.page.getByTestId('narrator');
  await expect(narrator).toHaveText('Fila 1, columna 1. Abierto: Abajo.');
  const wayBack = [];
  for (let said; !(said = await narrator.textContent()).includes('Has llegado');) {
    const fresh = Object.keys(NAMES).find((side) => new RegExp(`${NAMES[side]}[,.]`).test(said));
    if (fresh) wayBack.push(SIDES[fresh].opposite);
    await app.press([fresh ?? wayBack.pop()]);
  }
  await expect(app.maze).toHaveAttribute('data-status', 'won');
  await expect(app.maze).toHaveAttribute('data-bumps', '0');
});

test('in a large room the view follows the lynx', async ({ launch }) => {
  const app = await launch({ room: '99-1-ARBOL' });
  await app.press(new Array(40).fill('right'));
  await expect(app.maze).toHaveAttribute('data-x', '40');
  await expect(app.page.locator('.maze-lynx')).toBeInViewport({ ratio: 0.99 });
  expect((await app.page.locator('.maze-lynx').boundingBox()).width).toBeGreaterThan(20);
});

test('the game outlasts a visit to another screen', async ({ launch }) => {
  const app = await launch({ room: '3-0' });
  await app.press(['right']);
  await app.go('/acerca');
  await expect(app.page.getByText('Chismes del Lince 61')).toBeVisible();
  await app.page.getByRole('link', { name: 'Jugar' }).click();
  await expect(app.maze).toHaveAttribute('data-x', '1');
});

import { expect } from '@playwright/test';
import { savedNotebook } from './notebook';

/** Opens one of a puzzle screen's numbered parts. */
export async function openPart(app, name) {
  const link = app.page
    .getByRole('navigation', { name: 'Partes de la actividad' })
    .getByRole('link', { name });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'step');
}

export const isDone = async (app, task) => (await savedNotebook(app)).tasks[task]?.done === true;

export const cellName = ({ x, y }) => new RegExp(`^Fila ${y + 1}, columna ${x + 1};`);

/** Clicks just inside that side of a cell, which is how a wall is raised or removed. */
export async function clickWall(app, cell, side) {
  const button = app.button(cellName(cell));
  const { width, height } = await button.boundingBox();
  const position =
    side === 'right' ? { x: width - 5, y: height / 2 } : { x: width / 2, y: height - 5 };
  await button.click({ position });
}

export const rowsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

export async function expectNoScrolling(page) {
  const overflow = await page.locator('main').evaluate((main) => ({
    across: main.scrollWidth - main.clientWidth,
    down: main.scrollHeight - main.clientHeight,
  }));
  expect(overflow).toEqual({ across: 0, down: 0 });
}

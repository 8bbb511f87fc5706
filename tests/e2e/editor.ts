import { expect } from '@playwright/test';

/** The code editor on whichever screen shows one. */
export class Editor {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.box = app.page.getByRole('textbox', { name: /^Editor de / });
    this.error = app.page.getByRole('main').getByRole('alert');
  }

  static async open(app, program) {
    await app.go(`/programa?programa=${program}&editar=1`);
    await app.page.getByRole('textbox', { name: `Editor de ${program}` }).waitFor();
    return new Editor(app);
  }

  /** Types over the line that holds a piece of text; `$&` stands for what was there. */
  async replace(piece, replacement) {
    // A pattern, since a plain string would match in any letter case.
    const hasText = new RegExp(piece.replace(/[^\w ]/g, '\\$&'));
    const line = this.box.locator('.cm-line', { hasText }).first();
    const before = await line.textContent();
    await line.click();
    await this.page.keyboard.press('Alt+l');
    await this.page.keyboard.insertText(`${before.replace(piece, replacement)}\n`);
  }

  async write(text) {
    await this.box.click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(text);
  }

  submit() {
    return this.app.button(/^Aplicar( y comprobar)?$/).click();
  }

  async apply() {
    await this.submit();
    await expect(this.page.getByText('Aplicado: el juego ya usa este código.')).toBeVisible();
  }
}

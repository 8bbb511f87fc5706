import { expect } from '@playwright/test';
import { PASSWORD } from '../support/marking';
import { chooseFolder } from './folders';

/** A teacher at the screens that prepare and mark. */
export class Teacher {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.dialog = app.page.getByRole('dialog');
  }

  async choose(button, folder) {
    await this.app.button(button).click();
    await chooseFolder(this.page, folder);
  }

  async unlock(folder, password = PASSWORD) {
    if (folder) await this.choose('Elegir la carpeta del archivo', folder);
    await this.page.locator('form').getByLabel('Contraseña').fill(password);
    await this.app.button('Abrir').click();
  }

  step(name) {
    return this.app.button(new RegExp(`^\\d\\. ${name}`)).click();
  }

  async review(name) {
    await this.step('Notas');
    await this.app.button(name).click();
  }

  async giveReason(reason, number) {
    if (number) await this.dialog.getByLabel(/\(de 0 a/).fill(number);
    await this.dialog.getByLabel('Motivo').fill(reason);
    await this.dialog.getByRole('button', { name: 'Guardar' }).click();
  }

  saved() {
    return expect(this.page.getByText('Todo guardado')).toBeVisible();
  }

  async download(button, path) {
    const saving = this.page.waitForEvent('download');
    await this.app.button(button).click();
    await (await saving).saveAs(path);
    return path;
  }

  /** Opens a printout, reads it, and goes back. */
  async read(printout, reader) {
    await this.app.button(printout).click();
    await this.page.locator('.sheet').first().waitFor();
    const read = await reader(this.page.locator('.printout-sheets'));
    await this.app.button('Volver').click();
    return read;
  }
}

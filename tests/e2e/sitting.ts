import { expect } from '@playwright/test';
import { chooseFolder } from './folders';

/** A pupil at a station. Questions are counted from 1, and options from 0. */
export class Sitting {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.clock = app.page.getByRole('timer', { name: 'Tiempo restante' });
    this.saveState = app.page.getByTestId('saved');
  }

  async openFolder(folder) {
    await this.app.go('/examen');
    await this.app.button('Abrir la carpeta del examen').click();
    await chooseFolder(this.page, folder);
  }

  async type({ phrase, slip }) {
    await this.page.getByLabel('Frase de inicio').fill(phrase);
    await this.page.getByLabel('Código de tu papeleta').fill(slip);
    await this.app.button('Abrir mi examen').click();
  }

  /** Types the codes and starts or resumes the clock. Returns the attempt code. */
  async begin(codes) {
    await this.type(codes);
    const attempt = await this.page.getByTestId('attempt').textContent();
    await this.app.button(/^(Empezar|Seguir con el examen)$/).click();
    await this.clock.waitFor();
    return attempt;
  }

  async show(number) {
    await this.app.button(new RegExp(`^Pregunta ${number},`)).click();
    await this.page.getByRole('heading', { name: `Pregunta ${number} de` }).waitFor();
  }

  async choose(number, option) {
    await this.show(number);
    await this.page.getByRole('radio').nth(option).check();
  }

  async write(number, text) {
    await this.show(number);
    await this.page.getByLabel('Tu respuesta').fill(text);
  }

  async walk(number, route) {
    await this.show(number);
    await this.app.maze.waitFor();
    await this.app.press(route);
  }

  saved() {
    return expect(this.saveState).toHaveAttribute('data-state', 'saved');
  }

  async secondsLeft() {
    const [minutes, seconds] = (await this.clock.textContent()).split(':').map(Number);
    return 60 * minutes + seconds;
  }

  /** `measure` is the start of its label: Añadir, Permitir or Pausar. */
  async invigilate(code, measure) {
    await this.app.button('Profesorado').click();
    await this.page.getByRole('radio', { name: measure }).check();
    await this.page.getByLabel('Código de vigilancia').fill(code);
    await this.app.button('Aplicar').click();
  }

  async confirmHandIn() {
    await this.app.button('Entregar').click();
    await this.app.button('Sí, entregar').click();
  }

  /** Returns the receipt, and leaves the station waiting for the next pupil's codes. */
  async handIn() {
    await this.confirmHandIn();
    const receipt = await this.page.getByTestId('receipt').textContent();
    await this.app.button('Dejar el puesto libre').click();
    await this.page.getByLabel('Frase de inicio').waitFor();
    return receipt;
  }
}

import { azar } from '../../src/core/lesson/azar';
import { pick } from '../../src/core/maze/random';
import { expect, test } from './fixtures';
import { findScreens, show } from './screens';

const SEEDS = (process.env.CAMARA_MONKEY_SEEDS ?? '61').split(',').map(Number);
const ACTIONS_A_SCREEN = Number(process.env.CAMARA_MONKEY_ACTIONS ?? 25);
const KEYS = [
  'ArrowUp',
  'ArrowRight',
  'ArrowDown',
  'ArrowLeft',
  'Tab',
  'Enter',
  ' ',
  'Escape',
  'PageDown',
  'PageUp',
  'Home',
  'End',
  'Backspace',
  's',
  'd',
];
const TEXTS = [
  '',
  '0',
  '-1',
  '7',
  '3,5',
  '1e99',
  '5-1',
  '99-1-N3-LLAVE',
  '=1+1',
  '<b>ñ</b>',
  '{x}',
  'x'.repeat(3000),
];
const CONTROLS =
  'button, input:not([type=file]), select, textarea, summary, svg[tabindex], [role=gridcell], [contenteditable=true]';

/** Clicks, or types into, the control at that share of those within reach. */
function useControl({ selector, share, text }) {
  const scope = document.querySelector('dialog:modal') ?? document.querySelector('main');
  const controls = [...scope.querySelectorAll(selector)].filter(
    (control) => control.checkVisibility() && !control.disabled,
  );
  const control = controls[Math.floor(share * controls.length)];
  if (!control) return;
  control.focus();
  if (control.matches('select')) {
    control.selectedIndex = text.length % control.length;
    control.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (
    control.matches(
      'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])',
    )
  ) {
    control.select?.();
    document.execCommand('insertText', false, text);
  } else {
    control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
  }
}

for (const seed of SEEDS) {
  // The fixture fails the test on any uncaught error.
  test(`random clicks, keys and tilts break no screen (seed ${seed})`, async ({
    launch,
    board,
    scratch,
  }) => {
    test.setTimeout(ACTIONS_A_SCREEN * 15_000);
    const random = azar(seed);
    const app = await launch({
      room: '5-1',
      boards: [board],
      // The folder browser starts from the home folder, and the monkey may save there.
      env: { HOME: scratch, USERPROFILE: scratch },
      before: (page) =>
        page.addInitScript(() => (window.print = () => dispatchEvent(new Event('afterprint')))),
    });
    const { page } = app;
    page.on('filechooser', () => undefined);
    const anyAngle = () => Math.round((random() - 0.5) * 2000) / 10;
    const click = () =>
      page.evaluate(useControl, { selector: CONTROLS, share: random(), text: pick(TEXTS, random) });
    const actions = [
      click,
      click,
      click,
      () => page.keyboard.press(pick(KEYS, random)),
      () => board.tilt({ beta: anyAngle(), gamma: anyAngle() }),
    ];

    // An exam, once begun, shows no other screen, so it goes last.
    const paths = (await findScreens(app)).sort(
      (a, b) => Number(a === '/examen') - Number(b === '/examen'),
    );
    for (const path of paths) {
      await show(app, path);
      for (let count = 0; count < ACTIONS_A_SCREEN; count++) await pick(actions, random)();
      await expect(page.getByTestId('failed'), path).toHaveCount(0);
    }
  });
}

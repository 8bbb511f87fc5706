import { Menu } from 'electron';

/** The default menu offers reload and DevTools. macOS needs one for Cmd+Q, Cmd+C and Cmd+V. */
export function installMenu(): void {
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }])
      : null,
  );
}

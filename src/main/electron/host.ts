import { dialog, powerSaveBlocker, shell, type BrowserWindow } from 'electron';
import type { Host } from '../context';

export function desktopHost(window: BrowserWindow): Host {
  let blocker: number | null = null;
  return {
    name: 'desktop',
    async chooseFolder(title) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        message: title,
        properties: ['openDirectory', 'createDirectory'],
      });
      return filePaths.at(0) ?? null;
    },
    openLink: (url) => shell.openExternal(url),
    keepAwake(on) {
      if (blocker !== null) powerSaveBlocker.stop(blocker);
      blocker = on ? powerSaveBlocker.start('prevent-display-sleep') : null;
    },
    lockWindow(on) {
      if (!window.isDestroyed()) window.setKiosk(on);
    },
  };
}

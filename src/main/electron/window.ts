import { app, BrowserWindow } from 'electron';
import { join } from 'node:path';

/** Set by `npm run dev`. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = new URL(DEV_SERVER ?? 'app://camara/').href;

export const isOurPage = (url: string | undefined) => url?.startsWith(PAGE_URL) ?? false;

export function createWindow(packageRoot: string): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 720,
    minWidth: 640,
    minHeight: 480,
    show: false,
    backgroundColor: '#070c1c',
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(packageRoot, 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: !app.isPackaged,
      // It would download dictionaries.
      spellcheck: false,
      // A recording or an exam goes on while another window is in front.
      backgroundThrottling: false,
    },
  });
  // Maximising also shows the window.
  window.once('ready-to-show', () => window.maximize());

  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    // The page may reload itself, and nothing else.
    if (event.url.split('#')[0] !== PAGE_URL) event.preventDefault();
  });
  webContents.on('preload-error', (_, path, error) => console.error(path, error));
  webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') webContents.reload();
  });
  return window;
}

import { app, dialog } from 'electron';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readFlags } from '../cli/flags';
import { STATION_FLAGS, stationOptionsFrom } from '../cli/station-flags';
import { portableDataDir } from '../data-dir';
import { startStation } from '../deferred-station';
import { desktopHost } from './host';
import { connectWindow } from './ipc';
import { installMenu } from './menu';
import { registerScheme, secureSession } from './session';
import { createWindow, PAGE_URL } from './window';

function readOptions(portableDir: string | null) {
  // Chromium's own switches share this command line, so only ours are picked out of it.
  const isOurs = (arg = '') => Object.hasOwn(STATION_FLAGS, /^--([^=]+)/.exec(arg)?.[1] ?? '');
  const args = process.argv.filter(
    (arg, i, all) => isOurs(arg) || (isOurs(all[i - 1]) && !all[i - 1].includes('=')),
  );
  return stationOptionsFrom(readFlags(args, STATION_FLAGS).flags, portableDir);
}

function keepProfileIn(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    app.setPath('userData', folder);
  } catch {
    // A read-only pendrive still runs the app, with its settings in the usual place.
  }
}

async function start(portableDir: string | null): Promise<void> {
  const options = readOptions(portableDir);
  await app.whenReady();
  const packageRoot = app.getAppPath();
  secureSession(packageRoot);
  installMenu();

  const window = createWindow(packageRoot);
  const station = startStation({ ...options, packageRoot, host: desktopHost(window) });
  connectWindow(window, station);
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  app.once('will-quit', (event) => {
    // Saves under way must reach the disk, and the serial port must be released.
    event.preventDefault();
    void station.close().finally(() => app.exit());
  });
  // It rejects when a reload or a close interrupts it, which is no reason to stop.
  window.loadURL(PAGE_URL).catch(console.error);
}

const portableDir = app.isPackaged ? portableDataDir(app.getPath('exe')) : null;
if (portableDir) keepProfileIn(join(portableDir, '.perfil'));

// A second copy could only find the board's port taken.
if (app.requestSingleInstanceLock()) {
  registerScheme();
  app.on('window-all-closed', () => app.quit());
  start(portableDir).catch((error: unknown) => {
    dialog.showErrorBox(app.name, error instanceof Error ? error.message : String(error));
    app.exit(1);
  });
} else {
  app.quit();
}

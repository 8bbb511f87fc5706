import type { BrowserWindow } from 'electron';
import { IPC_CHANNEL } from '../../core/contract/bridge';
import { connectPage } from '../connection';
import type { Station } from '../station';
import { isOurPage } from './window';

/** The one gate between the window and the station. Only our own top frame gets through. */
export function connectWindow(window: BrowserWindow, station: Station): void {
  const { webContents } = window;
  const disconnect = connectPage(station, {
    post(message) {
      if (!webContents.isDestroyed() && !webContents.isCrashed())
        webContents.send(IPC_CHANNEL, message);
    },
    listen(listener) {
      webContents.ipc.on(IPC_CHANNEL, ({ senderFrame }, message: unknown) => {
        const trusted = senderFrame?.parent === null && isOurPage(senderFrame.url);
        if (trusted && typeof message === 'string') listener(message);
      });
    },
  });
  window.once('closed', disconnect);
}

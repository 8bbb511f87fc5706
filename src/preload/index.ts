import { contextBridge, ipcRenderer } from 'electron';
import { IPC_CHANNEL, type Bridge } from '../core/contract/bridge';

const bridge: Bridge = {
  post: (message) => ipcRenderer.send(IPC_CHANNEL, message),
  listen(listener) {
    ipcRenderer.on(IPC_CHANNEL, (_, message: string) => listener(message));
  },
};

contextBridge.exposeInMainWorld('camaraBridge', bridge);

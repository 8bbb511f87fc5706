// A stand-in for the `electron` module. It is not Electron: it only enforces the rules that
// Electron documents and that a shell can get wrong, and records what the shell asked for.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { vi } from 'vitest';
import { productName } from '../../../package.json';
import { ROOT } from '../../support/station';

let ready = false;
const afterReady = (what) => {
  if (!ready) throw new Error(`${what} needs the app to be ready`);
};

export const app = Object.assign(new EventEmitter(), {
  name: 'stand-in',
  isPackaged: false,
  userAgentFallback: `Mozilla/5.0 ${productName.replaceAll(' ', '')}/1.0 Electron/45`,
  getAppPath: () => ROOT,
  requestSingleInstanceLock: () => true,
  // Ready comes in a later turn, after the main module has run.
  whenReady: () => new Promise((resolve) => setImmediate(() => resolve((ready = true)))),
  quit: vi.fn(),
  exit: vi.fn(),
});

export const schemes = new Map();
export const protocol = {
  registerSchemesAsPrivileged(list) {
    if (ready || schemes.size > 0) throw new Error('Schemes are registered once, before ready');
    for (const { scheme, privileges } of list) schemes.set(scheme, { privileges });
  },
  handle(scheme, handler) {
    afterReady('protocol.handle');
    schemes.get(scheme).handler = async (request) => {
      // A page sends its headers as Latin-1, and Electron reads them as UTF-8 into a Headers.
      request.headers.set('User-Agent', Buffer.from(app.userAgentFallback, 'latin1').toString());
      return handler(request);
    };
  },
};

const defaultSession = {
  setSpellCheckerEnabled: vi.fn(),
  setSpellCheckerLanguages: vi.fn(),
  setPermissionCheckHandler: vi.fn(),
  setPermissionRequestHandler: vi.fn(),
  webRequest: { onBeforeRequest: vi.fn() },
};
export const session = {
  get defaultSession() {
    afterReady('session.defaultSession');
    return defaultSession;
  },
};

export const Menu = { setApplicationMenu: vi.fn(), buildFromTemplate: (template) => template };
export const dialog = { showErrorBox: vi.fn(), showMessageBoxSync: vi.fn() };
export const shell = { openExternal: vi.fn() };
export const powerSaveBlocker = { start: vi.fn(() => 0), stop: vi.fn() };

export const windows = [];

export class BrowserWindow extends EventEmitter {
  /** What the preload has put on the page's `window`. */
  exposed = {};
  #toPage = new EventEmitter();

  constructor(options) {
    super();
    afterReady('BrowserWindow');
    this.options = options;
    this.webContents = Object.assign(new EventEmitter(), {
      ipc: new EventEmitter(),
      isDestroyed: () => false,
      isCrashed: () => false,
      setWindowOpenHandler: vi.fn(),
      send: (channel, ...args) =>
        this.#toPage.emit(channel, { sender: 'ipcRenderer' }, ...structuredClone(args)),
    });
    windows.push(this);
  }

  isDestroyed = () => false;
  // As on Wayland, ready-to-show never comes.
  maximize = vi.fn();
  show = vi.fn();

  async loadURL(url) {
    this.page = await schemes.get(new URL(url).protocol.slice(0, -1)).handler(new Request(url));
    this.#runPreload({ url, parent: null });
  }

  /** As a sandboxed preload runs: a plain script, with no Buffer and only `electron` to require. */
  #runPreload(senderFrame) {
    const electron = {
      contextBridge: { exposeInMainWorld: (name, api) => (this.exposed[name] = api) },
      ipcRenderer: {
        send: (channel, ...args) =>
          void this.webContents.ipc.emit(channel, { senderFrame }, ...structuredClone(args)),
        on: (channel, listener) => this.#toPage.on(channel, listener),
      },
    };
    const require = (name) => {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`);
      return electron;
    };
    runInNewContext(readFileSync(this.options.webPreferences.preload, 'utf8'), {
      require,
      exports: {},
    });
  }
}

import { app, protocol, session } from 'electron';
import { readPageFile } from '../page-files';
import { isOurPage, PAGE_URL } from './window';

const PERMISSIONS = new Set(['sensors', 'fullscreen', 'clipboard-sanitized-write']);

/** Must run once, before the app is ready. */
export function registerScheme(): void {
  // The user agent holds the product's name. Its accent makes protocol.handle throw on the page's
  // own requests, which leaves the window blank.
  app.userAgentFallback = app.userAgentFallback.normalize('NFD').replace(/[^ -~]/g, '');
  protocol.registerSchemesAsPrivileged([
    {
      scheme: 'app',
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
}

/** Serves the page from app://, and keeps it off the network. */
export function secureSession(packageRoot: string): void {
  protocol.handle('app', async ({ url }) => {
    const file = isOurPage(url) ? await readPageFile(packageRoot, new URL(url).pathname) : null;
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response(null, { status: 404 });
  });

  const { defaultSession } = session;
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionCheckHandler((_, permission) => PERMISSIONS.has(permission));
  defaultSession.setPermissionRequestHandler((_, permission, answer) =>
    answer(PERMISSIONS.has(permission)),
  );
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    ({ url }, answer) => answer({ cancel: !url.replace(/^ws/, 'http').startsWith(PAGE_URL) }),
  );
}

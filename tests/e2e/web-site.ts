import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const PATH = '/dpto%20tecnolog%C3%ADa/camara/';

/** A plain static host with `folder` deep inside it, and a page at /aula that frames any address. */
export async function serveSite(folder) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (pathname === '/aula') {
      response.setHeader('Content-Type', 'text/html');
      return response.end(`<link rel="icon" href="data:,"><iframe src="${searchParams.get('src')}"
        allow="accelerometer; gyroscope; screen-wake-lock" width="340" height="600"></iframe>`);
    }
    requests.push(pathname);
    // As some hosts do. A service worker cannot answer a navigation with such a response.
    if (pathname === `${PATH}index.html`) return response.writeHead(308, { Location: PATH }).end();
    const file = pathname.slice(PATH.length) || 'index.html';
    const body =
      pathname.startsWith(PATH) && (await readFile(join(folder, file)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    return response.setHeader('Content-Type', TYPES[extname(file)] ?? 'text/plain').end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    folder,
    url: `http://127.0.0.1:${port}${PATH}`,
    /** On another origin, as a school's virtual classroom would be. */
    framing: (src) => `http://localhost:${port}/aula?src=${encodeURIComponent(src)}`,
    strayRequests: () => requests.filter((path) => !path.startsWith(PATH)),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

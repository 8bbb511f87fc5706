import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

export interface PageFile {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string>;
}

/** The built renderer's file for an address's path; null if it is missing or lies outside. */
export async function readPageFile(
  packageRoot: string,
  pathname: string,
): Promise<PageFile | null> {
  const folder = join(packageRoot, 'out', 'renderer');
  try {
    const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    if (!path.startsWith(folder + sep)) return null;
    return {
      body: await readFile(path),
      headers: {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': "frame-ancestors 'none'",
        'X-Content-Type-Options': 'nosniff',
        // Assets have their content's hash in their names.
        'Cache-Control': pathname.startsWith('/assets/') ? 'max-age=31536000' : 'no-store',
      },
    };
  } catch {
    return null;
  }
}

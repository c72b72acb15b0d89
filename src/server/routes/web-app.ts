import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { AccessSettings } from '../access/settings.ts';
import { type Route, sendText } from './route.ts';
import { FOR_A_YEAR, type StaticFile, sendFile, staticFile } from './static-file.ts';

// The same folder whether this file runs from src/ or from dist/.
const BUILT = new URL('../../../dist/web/', import.meta.url);
const PAGES = ['/', '/dashboard', '/dashboard/'];
// Named for the product, since a host that mounts the server may have a worker and a manifest of its own.
const WORKER = '/tallgrass-worker.js';
const HASHED = '/assets/';
const FOLDERS = [HASHED, '/tallgrass-app/'];

const ADMIN_PAGES = ['/admin', '/admin/'];

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const types: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

async function readAsset(name: string): Promise<StaticFile> {
  const type = types[extname(name)] ?? 'application/octet-stream';
  return staticFile(type, await readFile(new URL(name, BUILT)), ['br', 'gzip']);
}

/** Requests are looked up in this map and never reach the file system, so no path can lead outside it. */
async function readApp(): Promise<Map<string, StaticFile>> {
  const page = await readAsset('index.html');
  const app = new Map([...PAGES, ...ADMIN_PAGES].map((path) => [path, page]));
  app.set(WORKER, await readAsset(`.${WORKER}`));
  for (const folder of FOLDERS) {
    for (const name of await readdir(new URL(`.${folder}`, BUILT)))
      app.set(folder + name, await readAsset(`.${folder}${name}`));
  }
  return app;
}

let app: Promise<Map<string, StaticFile>> | undefined;

/** The web app: `/`, `/dashboard`, with an operator `/admin`, their assets, and what installs it. */
export function webAppRoute({ adminKey, login }: AccessSettings): Route {
  const paths = [...PAGES, ...(adminKey ? ADMIN_PAGES : []), WORKER];
  // The app reads the login's metadata, and trades its code for a token there.
  const sources = ["'self'", ...(login?.clientId ? [new URL(login.issuer).origin] : [])];
  const policy = `${POLICY}; connect-src ${sources.join(' ')}`;
  return async (path, request, response) => {
    if (!paths.includes(path) && !FOLDERS.some((folder) => path.startsWith(folder))) return false;
    if (!app && !existsSync(new URL('index.html', BUILT))) {
      return sendText(
        response,
        503,
        'The web app is not built. Run `npm run build`. The API is at /graphql.',
      );
    }
    app ??= readApp().catch((error) => {
      app = undefined;
      throw error;
    });
    const asset = (await app).get(path);
    if (!asset) return false;
    return sendFile(request, response, asset, {
      // An asset's name holds a hash of its contents.
      'cache-control': path.startsWith(HASHED) ? FOR_A_YEAR : 'no-cache',
      'content-security-policy': policy,
      'referrer-policy': 'no-referrer',
    });
  };
}

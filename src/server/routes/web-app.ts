import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import type { OutgoingHttpHeaders } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { digest } from '../../kernel/hash.ts';
import { type Route, sendText } from './route.ts';

// The same folder whether this file runs from src/ or from dist/.
const BUILT = new URL('../../../dist/web/', import.meta.url);
const PAGES = ['/', '/dashboard', '/dashboard/'];

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const types: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

interface Asset {
  headers: OutgoingHttpHeaders & { etag: string };
  bodies: Record<'br' | 'gzip' | 'identity', Buffer>;
}

async function readAsset(name: string, caching: string): Promise<Asset> {
  const identity = await readFile(new URL(name, BUILT));
  return {
    headers: {
      'content-type': types[extname(name)] ?? 'application/octet-stream',
      'cache-control': caching,
      etag: `W/"${digest(identity.toString('latin1'))}"`,
      vary: 'accept-encoding',
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    },
    bodies: {
      identity,
      br: await promisify(brotliCompress)(identity),
      gzip: await promisify(gzip)(identity),
    },
  };
}

/** Requests are looked up in this map and never reach the file system, so no path can lead outside it. */
async function readApp(): Promise<Map<string, Asset>> {
  const page = await readAsset('index.html', 'no-cache');
  const app = new Map(PAGES.map((path) => [path, page]));
  for (const name of await readdir(new URL('assets', BUILT))) {
    // An asset's name holds a hash of its contents.
    app.set(`/assets/${name}`, await readAsset(`assets/${name}`, 'public, max-age=31536000, immutable'));
  }
  return app;
}

function encodingFor(header = ''): keyof Asset['bodies'] {
  const accepted = header
    .split(',')
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.split(';')[0]?.trim());
  return (['br', 'gzip'] as const).find((name) => accepted.includes(name)) ?? 'identity';
}

let app: Promise<Map<string, Asset>> | undefined;

/** The web app: `/`, `/dashboard` and their assets. */
export const webAppRoute: Route = async (path, request, response) => {
  if (!PAGES.includes(path) && !path.startsWith('/assets/')) return false;
  if (!app && !existsSync(new URL('index.html', BUILT))) {
    return sendText(response, 503, 'The web app is not built. Run `npm run build`. The API is at /graphql.');
  }
  app ??= readApp().catch((error) => {
    app = undefined;
    throw error;
  });
  const asset = (await app).get(path);
  if (!asset) return false;
  if (request.headers['if-none-match']?.includes(asset.headers.etag)) {
    response.writeHead(304, asset.headers).end();
    return true;
  }
  const encoding = encodingFor(request.headers['accept-encoding']);
  const body = asset.bodies[encoding];
  if (encoding !== 'identity') response.setHeader('content-encoding', encoding);
  response.writeHead(200, { ...asset.headers, 'content-length': body.length }).end(body);
  return true;
};

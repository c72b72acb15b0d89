import { buildFiles, type File } from './playground/files.ts';
import type { Route } from './route.ts';

// The page holds tokens, and may reach no other host. The editor writes styles inline, and its fonts are data.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'";

/** Built at the first visit, so that a node that nobody opens it on never loads it. */
let files: Promise<Map<string, File>> | undefined;

/** GraphiQL, at `/graphql` in a browser. */
export const playgroundRoute: Route = async (path, request, response) => {
  if (path !== '/graphql' && !path.startsWith('/playground/')) return false;
  files ??= buildFiles();
  const file = (await files).get(path);
  if (!file) return false;
  const zipped = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(String(request.headers['accept-encoding']));
  const body = zipped ? file.gzipped : file.plain;
  const headers = {
    etag: `W/"${file.version}"`,
    // During an upgrade, a page from one node may ask another for a version that it does not have.
    'cache-control': request.url?.endsWith(`?v=${file.version}`)
      ? 'public, max-age=31536000, immutable'
      : 'no-cache',
    vary: path === '/graphql' ? 'Accept, Accept-Encoding' : 'Accept-Encoding',
    'content-security-policy': POLICY,
    'x-content-type-options': 'nosniff',
  };
  if (request.headers['if-none-match'] === headers.etag) response.writeHead(304, headers).end();
  else {
    const content = { 'content-type': file.type, 'content-length': body.length };
    response
      .writeHead(200, { ...headers, ...content, ...(zipped && { 'content-encoding': 'gzip' }) })
      .end(body);
  }
  return true;
};

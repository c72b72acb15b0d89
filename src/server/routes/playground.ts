import type { GraphQLSchema } from 'graphql';
import { buildFiles } from './playground/files.ts';
import type { Route } from './route.ts';
import { FOR_A_YEAR, type StaticFile, sendFile } from './static-file.ts';

// The page holds tokens, and may reach no other host. The editor writes styles inline, and its fonts are data.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'";

/** GraphiQL, at `/graphql` in a browser. */
export function playgroundRoute(schema: GraphQLSchema): Route {
  /** Built at the first visit, so that a node that nobody opens it on never loads it. */
  let files: Promise<Map<string, StaticFile>> | undefined;
  return async (path, request, response) => {
    if (path !== '/graphql' && !path.startsWith('/playground/')) return false;
    files ??= buildFiles(schema);
    const file = (await files).get(path);
    if (!file) return false;
    return sendFile(request, response, file, {
      // During an upgrade, a page from one node may ask another for a version that it does not have.
      'cache-control': request.url?.endsWith(`?v=${file.version}`) ? FOR_A_YEAR : 'no-cache',
      vary: path === '/graphql' ? 'Accept, Accept-Encoding' : 'Accept-Encoding',
      'content-security-policy': POLICY,
    });
  };
}

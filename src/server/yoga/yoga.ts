import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import { createYoga } from 'graphql-yoga';
import { documentCache } from '../pipeline/operation-cache.ts';
import { useOwnExecution } from '../pipeline/plugins.ts';
import { corsOptions } from '../transports/cors.ts';
import { isLargeJson, parseLargeJson } from '../transports/large-json.ts';
import type { ServerParts } from '../transports/parts.ts';
import { EXCHANGE, type Exchange, type YogaContext } from './exchange.ts';
import { useLargeResults } from './large-results.ts';
import { useNoPersistedQueries, usePersistedQueries } from './persisted.ts';
import { useRequestChecks } from './requests.ts';
import { usePipeline } from './use-pipeline.ts';

/** A request whose body has been read, within our own limits. */
export interface Asking {
  /** The one that it came in or, on a socket, the upgrade. Plugins know it as `req`. */
  from: IncomingMessage;
  method: string;
  url: string;
  /** Yoga may change them. */
  headers: IncomingHttpHeaders;
  body: Buffer | string | undefined;
}

/** Yoga speaks GraphQL over HTTP (methods, media types, status codes, CORS), and runs the plugins' hooks. */
export interface Yoga {
  ask(asking: Asking, exchange: Exchange): Promise<Response> | Response;
  dispose(): Promise<void> | void;
}

/** Anything else could move the path of the URL that it goes into. */
const HOST = /^([\w.-]+|\[[0-9a-f:]+\])(:\d+)?$/i;

export function createYogaServer(schema: GraphQLSchema, parts: ServerParts): Yoga {
  const { settings, persisted } = parts;
  const halves = [
    usePipeline(parts),
    useLargeResults(),
    persisted ? usePersistedQueries(persisted) : { before: {}, after: useNoPersistedQueries },
  ];
  const { handleRequest, fetchAPI, dispose } = createYoga<YogaContext>({
    schema,
    plugins: [
      useOwnExecution,
      useRequestChecks,
      ...halves.map(({ before }) => before),
      ...settings.plugins,
      ...halves.map(({ after }) => after),
    ],
    cors: (request) => corsOptions(settings.corsOrigins, request.headers.get('origin')),
    graphiql: false,
    landingPage: false,
    multipart: false,
    logging: false,
    // Our own hooks do these: they know the request's id, and the limits.
    maskedErrors: false,
    batching: { limit: Number.POSITIVE_INFINITY },
    maxRequestBodySize: false,
    // The pipeline asks Yoga to parse and validate only for the sake of plugins.
    parserAndValidationCache: { documentCache: documentCache(), errorCache: documentCache() },
  });
  return {
    ask({ from, method, url, headers, body }, exchange) {
      const given = `http://${headers.host}`;
      const origin = HOST.test(headers.host ?? '') && URL.canParse(given) ? given : 'http://localhost';
      const init = { method, headers, body } as RequestInit;
      const context = { req: from, [EXCHANGE]: exchange };
      const request = new fetchAPI.Request(origin + url, init);
      if (Buffer.isBuffer(body) && isLargeJson(body))
        Object.assign(request, { json: () => parseLargeJson(body) });
      return handleRequest(request, context);
    },
    dispose,
  };
}

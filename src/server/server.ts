import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../engine/game.ts';
import type { Clock } from '../kernel/clock.ts';
import { UsageError } from '../kernel/errors.ts';
import type { Logger } from '../kernel/log.ts';
import { schema } from './features.ts';
import { AddressLimits } from './limits/addresses.ts';
import { UPLOAD_TIMEOUT_MS, Uploads } from './limits/uploads.ts';
import { createLogger } from './logger.ts';
import { openGame } from './open-game.ts';
import { Pipeline } from './pipeline/pipeline.ts';
import { operationsRoutes } from './routes/operations.ts';
import { playgroundRoute } from './routes/playground.ts';
import { type Route, sendText } from './routes/route.ts';
import { webAppRoute } from './routes/web-app.ts';
import type { Settings } from './settings.ts';
import { HttpTransport } from './transports/http.ts';
import type { ServerParts } from './transports/parts.ts';
import { refuseUpgrade, SocketTransport } from './transports/sockets.ts';

const GRACE_MS = 5000;

export interface RunningServer {
  /** Such as `http://127.0.0.1:4000`. */
  url: string;
  game: Game;
  /** Finishes what has begun, sends clients elsewhere, and closes the store. */
  close(): Promise<void>;
}

function pathOf({ url = '/' }: IncomingMessage): string {
  const end = url.indexOf('?');
  return end < 0 ? url : url.slice(0, end);
}

function createRouter(game: Game, parts: ServerParts): Server {
  const http = new HttpTransport(schema, parts);
  const sockets = new SocketTransport(schema, parts);
  const routes: Route[] = [operationsRoutes(game.store, parts), playgroundRoute, webAppRoute];

  async function servePage(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      for (const route of routes) if (await route(path, request, response)) return;
      sendText(response, 404, 'Nothing is here. The API is at /graphql.');
    } catch (err) {
      parts.log.error({ err }, 'A page failed');
      response.destroy();
    }
  }

  // Longer than the idle timeouts of common proxies, which would otherwise reuse a connection as it closes.
  const server = createServer(
    { keepAliveTimeout: 65_000, requestTimeout: UPLOAD_TIMEOUT_MS },
    (request, response) => {
      const path = pathOf(request);
      const reads = request.method === 'GET' || request.method === 'HEAD';
      if (path === '/graphql' && !(reads && request.headers.accept?.includes('text/html'))) {
        void http.handle(request, response);
      } else if (reads) void servePage(path, request, response);
      else sendText(response, 404, 'Nothing here takes that method. The API is at /graphql.');
    },
  );
  return server.on('upgrade', (request, raw, head) => {
    if (pathOf(request) === '/graphql') sockets.upgrade(request, raw, head);
    else refuseUpgrade(raw, 404, 'WebSockets are served at /graphql.');
  });
}

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new UsageError(`Port ${port} is already in use on ${host}. Set PORT to a free one.`);
    throw new UsageError(`Cannot listen on HOST ${host} and PORT ${port}: ${message}`);
  }
  const shown = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return `http://${shown}:${(server.address() as AddressInfo).port}`;
}

export async function startServer(
  settings: Settings,
  { clock = Date.now, log = createLogger(settings.logLevel) }: { clock?: Clock; log?: Logger } = {},
): Promise<RunningServer> {
  const { game, metrics, close: closeGame } = await openGame(settings, log, clock);
  const closing = new AbortController();
  const addresses = new AddressLimits(settings.rates);
  const pipeline = new Pipeline(schema, game, metrics, addresses);
  const uploads = new Uploads(game);
  const server = createRouter(game, {
    settings,
    pipeline,
    addresses,
    uploads,
    metrics,
    log,
    closing: closing.signal,
  });
  const connections = new Set<Socket>();
  server.on('connection', (socket) =>
    connections.add(socket.once('close', () => connections.delete(socket))),
  );

  async function shutDown(): Promise<void> {
    closing.abort();
    server.close();
    // A browser opens connections ahead of need, and Node does not count those as idle.
    for (const socket of connections) if (socket.bytesRead === 0) socket.destroy();
    const deadline = performance.now() + GRACE_MS;
    while ((connections.size > 0 || pipeline.running > 0) && performance.now() < deadline) {
      server.closeIdleConnections();
      await sleep(10);
    }
    for (const socket of connections) socket.destroy();
    await closeGame();
  }

  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= shutDown());
  try {
    return { url: await listen(server, settings), game, close };
  } catch (error) {
    await close();
    throw error;
  }
}

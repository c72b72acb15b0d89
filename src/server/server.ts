import { once } from 'node:events';
import { createServer as createHttpServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Engine } from '../engine/engine.ts';
import { UsageError } from '../kernel/errors.ts';
import { UPLOAD_TIMEOUT_MS } from './limits/uploads.ts';
import type { ServerOptions } from './options.ts';
import { openRouter, pathOf, type Surroundings } from './router.ts';
import { readSettings, type Settings } from './settings.ts';
import { warnOfRisks } from './store-watch.ts';
import { WebSocketsOnly } from './transports/other-upgrades.ts';
import { refuseUpgrade } from './transports/socket-transport.ts';

/** A server that is listening. */
export interface RunningServer {
  /** Its origin, such as `http://127.0.0.1:4000`. */
  url: string;
  /** Finishes what has begun, sends clients elsewhere, and closes the store. */
  close(): Promise<void>;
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
  surroundings?: Surroundings,
): Promise<RunningServer & { game: Engine }> {
  const router = await openRouter(settings, surroundings);
  const server = createHttpServer(
    {
      keepAliveTimeout: settings.keepAliveMs,
      requestTimeout: UPLOAD_TIMEOUT_MS,
      IncomingMessage: WebSocketsOnly,
    },
    router.request,
  );
  server.on('upgrade', (request, raw, head) => {
    if (pathOf(request) === '/graphql') router.upgrade(request, raw, head);
    else refuseUpgrade(raw, 404, 'WebSockets are served at /graphql.');
  });
  server.on('connection', router.connectionAccepted);
  const connections = new Set<Socket>();
  server.on('connection', (socket) => connections.add(socket.on('close', () => connections.delete(socket))));

  function shutDown(): Promise<void> {
    server.close();
    // A browser opens connections ahead of need, and Node does not count those as idle.
    for (const socket of connections) if (socket.bytesRead === 0) socket.destroy();
    return router.close(connections, () => server.closeIdleConnections());
  }

  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= shutDown());
  try {
    return { url: await listen(server, settings), game: router.game, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * Starts a server, and resolves once it listens. It reads no environment, sets no signal handler and never ends
 * the process. It rejects, naming the cause, if an option is wrong or two features declare one name.
 */
export async function createServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { url, game, close } = await startServer(readSettings(undefined, options));
  await warnOfRisks(game);
  return { url, close };
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ServerOptions } from './options.ts';
import { openRouter } from './router.ts';
import { readSettings } from './settings.ts';
import { warnOfRisks } from './store-watch.ts';
import { asksForWebSocket, declineUpgrade } from './transports/other-upgrades.ts';

/** A Tallgrass server for a `node:http` server of your own to hand requests to. */
export interface Mount {
  /** Serves `/graphql`, the pages and the health checks. Anything else goes to `next`, or without one is a 404. */
  request(request: IncomingMessage, response: ServerResponse, next?: () => void): void;
  /** Takes a WebSocket from the `upgrade` event, whatever its path. Any other goes back to your server, as a plain request. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Finishes what has begun, ends its own sockets and streams, and closes the store. Your server runs on. */
  close(): Promise<void>;
}

/** As `createServer`, but it listens on no port. */
export async function createMount(
  options: Omit<ServerOptions, 'host' | 'port' | 'keepAliveSeconds'> = {},
): Promise<Mount> {
  const router = await openRouter(readSettings(undefined, options));
  await warnOfRisks(router.game);
  const open = new Set<ServerResponse | Duplex>();
  const hold = (stream: ServerResponse | Duplex): void => {
    if (!stream.destroyed) open.add(stream.once('close', () => open.delete(stream)));
  };
  const connections = new WeakSet<object>();
  let closed: Promise<void> | undefined;
  return {
    request(request, response, next) {
      // The server is not ours to listen to, so a connection is noticed by its first request.
      if (!connections.has(request.socket)) router.connectionAccepted();
      connections.add(request.socket);
      hold(response);
      router.request(
        request,
        response,
        next &&
          (() => {
            open.delete(response);
            next();
          }),
      );
    },
    upgrade(request, socket, head) {
      if (!asksForWebSocket(request)) return declineUpgrade(request, socket, head);
      hold(socket);
      router.upgrade(request, socket, head);
    },
    close: () => (closed ??= router.close(open)),
  };
}

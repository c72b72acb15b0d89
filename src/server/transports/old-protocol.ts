import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { CloseCode, DEPRECATED_GRAPHQL_WS_PROTOCOL, GRAPHQL_TRANSPORT_WS_PROTOCOL } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import { SECOND } from '../../kernel/clock.ts';
import { limits } from '../limits/limits.ts';

/** Short enough for a close frame. */
const ADVICE = 'subscriptions-transport-ws is not served. Use the graphql-ws library (graphql-transport-ws).';
const MAX_ANSWERS = 20;

const server = new WebSocketServer({
  noServer: true,
  clientTracking: false,
  handleProtocols: () => DEPRECATED_GRAPHQL_WS_PROTOCOL,
  maxPayload: limits.subscriptionBytes,
});

/** The old library's protocol is named `graphql-ws`, as the new library is. */
export function speaksOldProtocol({ headers }: IncomingMessage): boolean {
  const offered = headers['sec-websocket-protocol']?.split(',').map((name) => name.trim()) ?? [];
  return offered.includes(DEPRECATED_GRAPHQL_WS_PROTOCOL) && !offered.includes(GRAPHQL_TRANSPORT_WS_PROTOCOL);
}

function operationIn(message: string): unknown {
  try {
    const { type, id } = JSON.parse(message);
    return type === 'start' && typeof id !== 'object' ? id : undefined;
  } catch {
    return undefined;
  }
}

/** Its client shows neither a refused handshake nor a close frame. So it is let in, and told in its own words. */
export function turnAwayOldProtocol(request: IncomingMessage, raw: Duplex, head: Buffer): void {
  server.handleUpgrade(request, raw, head, (ws) => {
    const payload = { message: ADVICE };
    let answers = 0;
    ws.on('error', () => raw.destroy());
    ws.on('message', (data) => {
      const id = operationIn(String(data));
      if (++answers > MAX_ANSWERS) raw.destroy();
      else if (id !== undefined) ws.send(JSON.stringify({ type: 'error', id, payload }));
    });
    ws.send(JSON.stringify({ type: 'connection_error', payload }));
    setTimeout(() => ws.close(CloseCode.SubprotocolNotAcceptable, ADVICE), SECOND).unref();
    setTimeout(() => raw.destroy(), 2 * SECOND).unref();
  });
}

import { IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';

// Java's HttpClient and `curl --http2` offer to upgrade every request to HTTP/2. A server may ignore that, but
// Node hands any such request to the `upgrade` listener, with its body unread.

export function asksForWebSocket({ headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === 'websocket';
}

/**
 * With this class Node takes only WebSockets for upgrades. From 22.21, `shouldUpgradeCallback` could do that.
 * Node reports no malformed body after such an offer, so that request waits for its timeout.
 */
export class WebSocketsOnly extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === 'CONNECT' || asksForWebSocket(this));
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}

/**
 * For a server that is not ours: gives it the request again without the offer. The connection ends with that
 * request, or the server's `connection` listeners would hear of it once for each.
 */
export function declineUpgrade(request: IncomingMessage, raw: Duplex, head: Buffer): void {
  const { method, url, httpVersion, rawHeaders } = request;
  const lines = [`${method} ${url} HTTP/${httpVersion}`, 'Connection: close'];
  for (let at = 0; at < rawHeaders.length; at += 2) {
    if (!/^(upgrade|connection)$/i.test(rawHeaders[at] as string))
      lines.push(`${rawHeaders[at]}: ${rawHeaders[at + 1]}`);
  }
  raw.unshift(Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1'), head]));
  const { server, encrypted } = raw as Duplex & { server: Server; encrypted?: boolean };
  server.emit(encrypted ? 'secureConnection' : 'connection', raw);
}

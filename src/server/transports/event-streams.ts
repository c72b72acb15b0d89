import type { ServerResponse } from 'node:http';
import type { ResultStream } from '../pipeline/stream.ts';
import { ClientWriter } from './client-writer.ts';
import type { ServerParts } from './parts.ts';

const KEEP_ALIVE_MS = 12_000;

/** Subscriptions as server-sent events, in the "distinct connections" mode of the GraphQL over SSE protocol. */
export class EventStreams {
  readonly #parts: ServerParts;
  readonly #open = new Set<ServerResponse>();

  constructor(parts: ServerParts) {
    this.#parts = parts;
    const timer = setInterval(() => {
      for (const response of this.#open) if (!response.writableNeedDrain) response.write(':\n\n');
    }, KEEP_ALIVE_MS).unref();
    parts.closing.addEventListener('abort', () => {
      clearInterval(timer);
      // A cut, with no `complete` event, is what makes a client come back.
      for (const response of this.#open) response.destroy();
    });
  }

  /** Throws, before it writes, if the address has too many open. */
  async serve(
    stream: ResultStream,
    response: ServerResponse,
    address: string,
    headers: Record<string, string>,
  ): Promise<void> {
    const { addresses, metrics, closing } = this.#parts;
    // A response that is pipelined behind another has no socket, and would never hear of its closing.
    if (closing.aborted || response.destroyed || !response.socket) return void response.destroy();
    const release = addresses.openSocket(address);
    const writer = new ClientWriter(response, () => metrics.slowReaders.inc());
    const send = (json: string): Promise<void> | undefined => {
      response.write(`event: next\ndata: ${json}\n\n`);
      return writer.room();
    };
    this.#open.add(response);
    metrics.sockets.inc({ transport: 'sse' });
    response.on('close', () => stream.close());
    response.writeHead(200, {
      ...headers,
      'content-type': 'text/event-stream',
      'cache-control': 'no-cache',
      'x-accel-buffering': 'no',
    });
    response.write(':\n\n');
    const error = await stream.pump(send);
    if (error) send(JSON.stringify({ errors: [error] }));
    this.#open.delete(response);
    metrics.sockets.dec({ transport: 'sse' });
    release();
    response.end('event: complete\ndata:\n\n');
  }
}

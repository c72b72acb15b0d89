import type { ServerResponse } from 'node:http';
import type { ResultStream } from '../pipeline/stream.ts';
import { ClientWriter } from './client-writer.ts';
import { completeEvent, EVENT_STREAM, nextEvent, opening } from './event-format.ts';
import type { ServerParts } from './parts.ts';
import type { HeaderMap } from './responder.ts';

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
    headers: HeaderMap,
  ): Promise<void> {
    const { addresses, metrics, closing } = this.#parts;
    // A response that is pipelined behind another has no socket, and would never hear of its closing.
    if (closing.aborted || response.destroyed || !response.socket) return void response.destroy();
    const release = addresses.openSocket(address);
    const writer = new ClientWriter(response, response.socket, address, this.#parts);
    // Not the stream's own at the end: that would be past an event that failed to be rendered.
    let { bookmark } = stream;
    const send = (json: string): Promise<void> | undefined => {
      const before = bookmark;
      bookmark = stream.bookmark;
      response.write(nextEvent(json, bookmark === before ? undefined : bookmark));
      return writer.room();
    };
    this.#open.add(response);
    metrics.sockets.inc({ transport: 'sse' });
    response.on('close', () => stream.close());
    response.writeHead(200, {
      ...headers,
      'content-type': EVENT_STREAM,
      'cache-control': 'no-cache',
      'x-accel-buffering': 'no',
    });
    response.write(opening(bookmark));
    const error = await stream.pump(send);
    if (error) response.write(nextEvent(JSON.stringify({ errors: [error] }), bookmark));
    this.#open.delete(response);
    metrics.sockets.dec({ transport: 'sse' });
    release();
    response.end(completeEvent(error, bookmark));
    if (response.writableLength > 0) void writer.taken();
  }
}

import { type ServerResponse, validateHeaderName, validateHeaderValue } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { ExecutionResult, GraphQLFormattedError } from 'graphql';
import type { Origin } from '../pipeline/origin.ts';
import { NO_SINGLE_CONNECTION } from '../yoga/requests.ts';
import { ClientWriter } from './client-writer.ts';
import { EVENT_STREAM, type Failure, isTransient, streamOfOne } from './event-format.ts';
import type { ServerParts } from './parts.ts';

/** With their names in lower case. */
export type HeaderMap = Record<string, string | string[]>;

/** Writes the response to one request, unless that is a subscription's stream. */
export class Responder {
  readonly headers: HeaderMap;
  readonly #response: ServerResponse;
  readonly #origin: Origin;
  readonly #parts: ServerParts;

  constructor(response: ServerResponse, headers: HeaderMap, origin: Origin, parts: ServerParts) {
    this.headers = headers;
    this.#response = response;
    this.#origin = origin;
    this.#parts = parts;
  }

  send(status: number, body: string | Buffer): void {
    const { headers } = this;
    headers['content-length'] = String(Buffer.byteLength(body));
    if (this.#parts.closing.aborted) headers.connection = 'close';
    this.#response.writeHead(status, headers).end(body);
    if (this.#response.writableLength > 0) void this.#writer().taken();
  }

  async sendInPieces(status: number, pieces: AsyncIterable<Uint8Array>): Promise<void> {
    const response = this.#response;
    if (this.#parts.closing.aborted) this.headers.connection = 'close';
    response.writeHead(status, this.headers);
    const writer = this.#writer();
    await writer.writeAll(pieces, (piece) => response.write(piece));
    response.end();
    if (response.writableLength > 0) void writer.taken();
  }

  sendError(status: number, error: GraphQLFormattedError): void {
    const json = JSON.stringify({ errors: [error] });
    if (error.extensions?.retryAfter) this.headers['retry-after'] = String(error.extensions.retryAfter);
    this.headers['content-type'] = 'application/json; charset=utf-8';
    if (this.#isToComeBack(error)) this.#sendAsEvent(status, json, error);
    else this.send(status, json);
  }

  /** Throws, and takes none, if a plugin has set one that cannot be sent. */
  takeHeaders(reply: Response): void {
    const taken: HeaderMap = {};
    for (const [given, value] of reply.headers) {
      const name = given.toLowerCase();
      validateHeaderName(name);
      validateHeaderValue(name, value);
      taken[name] = name === 'set-cookie' ? reply.headers.getSetCookie() : value;
    }
    Object.assign(this.headers, taken);
  }

  /** Sends on the status and body that Yoga or a plugin made. `result` is what Yoga put in it. */
  async relay(reply: Response, result: ExecutionResult | undefined, isLarge: boolean): Promise<void> {
    const { status } = reply;
    const { headers } = this;
    const response = this.#response;
    if (status === 405 && response.req.method === 'PUT') response.statusMessage = NO_SINGLE_CONNECTION;
    if (headers['content-length'] !== undefined || !reply.body) {
      return this.send(status, Buffer.from(await reply.arrayBuffer()));
    }
    if (isLarge) return this.sendInPieces(status, reply.body as unknown as AsyncIterable<Uint8Array>);
    // Yoga's own stream of one result has no id to end it.
    if (result && headers['content-type'] === EVENT_STREAM && headers['content-encoding'] === 'none') {
      const [, json = ''] = /\ndata: ([^\n]*)/.exec(await reply.text()) ?? [];
      return this.#sendAsEvent(status, json, result.errors?.[0]);
    }
    if (result) return this.sendInPieces(status, reply.body as unknown as AsyncIterable<Uint8Array>);
    // A plugin's own stream may never end, and must be told at once when its client leaves.
    response.writeHead(status, headers);
    await pipeline(reply.body as unknown as AsyncIterable<Uint8Array>, response).catch(() =>
      response.destroy(),
    );
  }

  #writer(): ClientWriter {
    const response = this.#response;
    return new ClientWriter(response, response.req.socket, this.#origin.caller.address, this.#parts);
  }

  /** An EventSource that reconnects is not to give up, as it does at any status but 200. */
  #isToComeBack(error: Failure): boolean {
    return !!this.#origin.lastEventId && isTransient(error);
  }

  #sendAsEvent(status: number, json: string, error: Failure): void {
    Object.assign(this.headers, { 'content-type': EVENT_STREAM, 'cache-control': 'no-cache' });
    this.send(this.#isToComeBack(error) ? 200 : status, streamOfOne(json, error, this.#origin.lastEventId));
  }
}

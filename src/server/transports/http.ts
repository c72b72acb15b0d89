import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError } from '../../kernel/errors.ts';
import { randomId } from '../../kernel/ids.ts';
import { inPieces, jsonParts } from '../../kernel/json-pieces.ts';
import { addressOf } from '../limits/client-address.ts';
import { OVERLOADED } from '../limits/turns.ts';
import { mask } from '../pipeline/errors.ts';
import type { Origin } from '../pipeline/origin.ts';
import { ResultStream } from '../pipeline/stream.ts';
import { acceptedStream, type Exchange } from '../yoga/exchange.ts';
import type { Yoga } from '../yoga/yoga.ts';
import { dropBody, readBody } from './body.ts';
import { corsHeaders } from './cors.ts';
import { ENDED, EVENT_STREAM } from './event-format.ts';
import { EventStreams } from './event-streams.ts';
import { isLargeJson, parseLargeJson } from './large-json.ts';
import type { ServerParts } from './parts.ts';
import { isJsonPost, jsonIn, plainParams, responseTypes } from './quick-path.ts';
import { type HeaderMap, Responder } from './responder.ts';
import { requestIdOf, traceparentOf } from './tracing.ts';

const ACCEPTS_EVENTS = /text\/event-stream|text\/\*|\*\/\*/;
const statusByCode: Record<string, number> = { BAD_USER_INPUT: 413, RATE_LIMITED: 429, UNAVAILABLE: 503 };
/** For Yoga to parse in place of a request that has run already. */
const ALREADY_RUN = '{"query":""}';

function originOf(request: IncomingMessage, { settings, admission }: ServerParts): Origin {
  const { method, url = '', headers } = request;
  const { authorization } = headers;
  const search =
    method === 'GET' && !authorization ? new URLSearchParams(url.replace(/^[^?]*/, '')) : undefined;
  const caller = { authorization, address: addressOf(request, settings.trustedProxies) };
  return {
    caller,
    bill: admission.billFor(caller),
    requestId: requestIdOf(headers) ?? randomId(),
    traceparent: traceparentOf(headers),
    transport: 'http',
    bytes: url.length,
    safe: method !== 'POST',
    ticket: search?.get('ticket') ?? undefined,
    lastEventId: headers['last-event-id'] as string | undefined,
  };
}

/** `/graphql` over HTTP and SSE. */
export class HttpTransport {
  readonly #parts: ServerParts;
  readonly #yoga: Yoga;
  readonly #streams: EventStreams;

  constructor(yoga: Yoga, parts: ServerParts) {
    this.#parts = parts;
    this.#yoga = yoga;
    this.#streams = new EventStreams(parts);
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { settings, admission, uploads, log } = this.#parts;
    const origin = originOf(request, this.#parts);
    const headers: HeaderMap = corsHeaders(settings.corsOrigins, request);
    headers['x-request-id'] = origin.requestId;
    let refusal = admission.enter(origin.caller, origin.bill);
    refusal &&= await admission.appeal(refusal, origin.caller, origin.bill);
    if (origin.lastEventId === ENDED && request.headers.accept?.includes(EVENT_STREAM)) {
      return void response.writeHead(204, { ...headers, 'cache-control': 'no-store' }).end();
    }
    const responder = new Responder(response, headers, origin, this.#parts);
    // A browser would take a refused preflight for a broken network, and never learn how long to wait.
    if (refusal && (request.method !== 'OPTIONS' || refusal === OVERLOADED)) {
      dropBody(request);
      return this.#refuse(refusal, origin, responder);
    }
    const upload = uploads.begin(origin.caller, origin.bill);
    const exchange: Exchange = { origin, operations: [] };
    try {
      const body = await readBody(request, upload);
      if (!body) return;
      const shed = await admission.turn(origin.bill);
      if (shed) return this.#refuse(shed, origin, responder);
      origin.bytes += body.length;
      const stream = await this.#answer(request, body, exchange, responder);
      if (!stream) return;
      admission.finished(origin.bill);
      upload.release();
      if (ACCEPTS_EVENTS.test(request.headers.accept ?? '*/*')) {
        return await this.#streams.serve(stream, response, origin.caller.address, headers);
      }
      const message = 'A subscription needs the header "Accept: text/event-stream", or a WebSocket.';
      responder.sendError(406, { message, extensions: { code: 'BAD_REQUEST' } });
    } catch (error) {
      if (error instanceof ApiError) this.#parts.pipeline.reportRefusal(origin, error);
      const shown = mask(error, origin.requestId, log);
      if (response.headersSent) response.destroy();
      else responder.sendError(statusByCode[String(shown.extensions.code)] ?? 500, shown.toJSON());
    } finally {
      upload.release();
      admission.finished(origin.bill);
      origin.large?.release();
      exchange.stream?.close();
    }
  }

  #refuse(refusal: ApiError, origin: Origin, responder: Responder): void {
    const { message, extensions } = refusal;
    this.#parts.pipeline.reportRefusal(origin, refusal);
    responder.sendError(429, { message, extensions });
  }

  /** Sends the answer, or gives a subscription that has been accepted. */
  async #answer(
    request: IncomingMessage,
    body: Buffer,
    exchange: Exchange,
    responder: Responder,
  ): Promise<ResultStream | undefined> {
    const { settings, pipeline, persisted } = this.#parts;
    const { method = 'GET', url = '', headers } = request;
    // Plugins have hooks for every step of Yoga's.
    const type = settings.plugins.length > 0 ? undefined : responseTypes.get(headers.accept);
    let json: unknown;
    if (type && isJsonPost(request))
      json = isLargeJson(body) ? await parseLargeJson(body).catch(() => undefined) : jsonIn(body);
    const params = plainParams(json, persisted);
    if (type && params) {
      const answer = await pipeline.run(params, exchange.origin);
      if (answer instanceof ResultStream) {
        exchange.stream = answer;
        return answer;
      }
      if (!answer.errors) {
        responder.headers['content-type'] = type;
        if (exchange.origin.large?.holdsRoom) await responder.sendInPieces(200, inPieces(jsonParts(answer)));
        else responder.send(200, JSON.stringify(answer));
        return undefined;
      }
      exchange.ready = answer;
    }
    const sent = exchange.ready ? ALREADY_RUN : method === 'POST' ? body : undefined;
    const reply = await this.#yoga.ask(
      { from: request, method, url, headers: { ...headers }, body: sent },
      exchange,
    );
    responder.takeHeaders(reply);
    const stream = acceptedStream(exchange, reply);
    if (stream) return stream;
    return void (await responder.relay(reply, exchange.result, exchange.origin.large?.holdsRoom === true));
  }
}

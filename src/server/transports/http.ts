import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ExecutionResult, GraphQLError } from 'graphql';
import { randomId } from '../../kernel/ids.ts';
import { addressOf } from '../limits/client-address.ts';
import { checkJsonValues } from '../limits/json.ts';
import { mask } from '../pipeline/errors.ts';
import type { Origin } from '../pipeline/origin.ts';
import type { Answer, Params } from '../pipeline/pipeline.ts';
import { ResultStream } from '../pipeline/stream.ts';
import { readBody } from './body.ts';
import { corsHeaders } from './cors.ts';
import { EventStreams } from './event-streams.ts';
import type { ServerParts } from './parts.ts';
import { plainParams, responseTypes } from './quick-path.ts';
import type { Yoga } from './yoga.ts';

const ACCEPTS_EVENTS = /text\/event-stream|text\/\*|\*\/\*/;
const statusByCode: Record<string, number> = { BAD_USER_INPUT: 413, RATE_LIMITED: 429, UNAVAILABLE: 503 };

let turn: Promise<void> | undefined;

/** Requests that arrive together then go through each step together, which finds its code in the processor's cache. */
function endOfTurn(): Promise<void> {
  turn ??= new Promise((resolve) =>
    setImmediate(() => {
      turn = undefined;
      resolve();
    }),
  );
  return turn;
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
    const { settings, uploads, pipeline, log } = this.#parts;
    const caller = {
      authorization: request.headers.authorization,
      address: addressOf(request, settings.trustedProxies),
    };
    const requestId = randomId();
    const headers = corsHeaders(settings.corsOrigins, request);
    headers['x-request-id'] = requestId;
    const upload = uploads.begin(caller);
    let answer: Answer | undefined;
    try {
      const body = await readBody(request, upload);
      if (!body) return;
      await endOfTurn();
      checkJsonValues(body);
      const bytes = body.length + (request.url?.length ?? 0);
      const origin: Origin = { caller, requestId, transport: 'http', bytes, safe: request.method !== 'POST' };
      // Plugins have hooks for every step of Yoga's.
      const type = settings.plugins.length > 0 ? undefined : responseTypes.get(request.headers.accept);
      const params = type && plainParams(request, body);
      answer = params ? await pipeline.run(params, origin) : undefined;
      if (type && answer && !(answer instanceof ResultStream) && !answer.errors) {
        headers['content-type'] = type;
        return this.#send(response, 200, headers, JSON.stringify(answer));
      }
      const reply = await this.#askYoga(request, body, async (found, yogaContext) => {
        answer ??= await pipeline.run(found, { ...origin, yogaContext });
        return answer;
      });
      if (!(answer instanceof ResultStream)) {
        for (const [name, value] of reply.headers) headers[name.toLowerCase()] = value;
        return this.#send(response, reply.status, headers, await reply.text());
      }
      upload.release();
      if (ACCEPTS_EVENTS.test(request.headers.accept ?? '*/*')) {
        return await this.#streams.serve(answer, response, caller.address, headers);
      }
      const message = 'A subscription needs the header "Accept: text/event-stream", or a WebSocket.';
      this.#sendError(response, 406, headers, { message, extensions: { code: 'BAD_REQUEST' } });
    } catch (error) {
      const shown = mask(error, requestId, log);
      if (response.headersSent) response.destroy();
      else this.#sendError(response, statusByCode[String(shown.extensions.code)] ?? 500, headers, shown);
    } finally {
      upload.release();
      if (answer instanceof ResultStream) answer.close();
    }
  }

  async #askYoga(
    request: IncomingMessage,
    body: Buffer,
    run: (params: Params, yogaContext: object) => Promise<Answer>,
  ): Promise<Response> {
    const { method = 'GET', url, headers } = request;
    const init = {
      method,
      headers: headers as HeadersInit,
      body: method === 'POST' ? body.toString() : undefined,
    };
    let streaming = false;
    const answer = async (params: Params, yogaContext: object): Promise<ExecutionResult> => {
      const result = await run(params, yogaContext);
      streaming = result instanceof ResultStream;
      return result instanceof ResultStream ? {} : result;
    };
    const reply = await this.#yoga.fetch(`http://localhost${url}`, init, { answer });
    // Yoga's own event stream keeps a timer until it has been read.
    if (streaming) await reply.text();
    return reply;
  }

  #sendError(
    response: ServerResponse,
    status: number,
    headers: Record<string, string>,
    error: Pick<GraphQLError, 'message' | 'extensions'>,
  ): void {
    const { retryAfter } = error.extensions;
    const all = { ...headers, 'content-type': 'application/json; charset=utf-8' };
    const body = JSON.stringify({ errors: [error] });
    this.#send(response, status, retryAfter ? { ...all, 'retry-after': String(retryAfter) } : all, body);
  }

  #send(response: ServerResponse, status: number, headers: Record<string, string>, body: string): void {
    headers['content-length'] = String(Buffer.byteLength(body));
    if (this.#parts.closing.aborted) headers.connection = 'close';
    response.writeHead(status, headers).end(body);
  }
}

import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ExecutionResult, type GraphQLSchema, parse } from 'graphql';
import { handleProtocols, makeServer, type Server } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import type { Caller } from '../../core/context.ts';
import { ApiError } from '../../kernel/errors.ts';
import { randomId } from '../../kernel/ids.ts';
import { addressOf } from '../limits/client-address.ts';
import { limits } from '../limits/limits.ts';
import { ResultStream } from '../pipeline/stream.ts';
import type { Yoga } from '../yoga/yoga.ts';
import { allowsSocket } from './cors.ts';
import { speaksOldProtocol, turnAwayOldProtocol } from './old-protocol.ts';
import type { ServerParts } from './parts.ts';
import { Socket } from './socket.ts';
import { LargeAnswer, socketOperations } from './socket-operations.ts';

const HEARTBEAT_MS = 20_000;
const MAX_AUTHORIZATION_LENGTH = 1000;

/** Stands in for the real document: by the time graphql-ws would execute, the pipeline has. */
const ALREADY_RUN = parse('{ __typename }');

function doneUnless(error: unknown): IteratorReturnResult<undefined> {
  if (error) throw error;
  return { done: true, value: undefined };
}

/** An iterator that yields nothing: the socket writes the results, and graphql-ws ends the operation. */
function untilEnd(socket: Socket, id: string, stream: ResultStream): AsyncIterableIterator<ExecutionResult> {
  return {
    next: () => socket.pump(id, stream).then(doneUnless),
    return: async () => doneUnless(stream.close()),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** Likewise, for one result that leaves in fragments. */
function untilSent(socket: Socket, id: string, answer: LargeAnswer): AsyncIterableIterator<ExecutionResult> {
  const sent = socket.sendLarge(id, answer).then(doneUnless);
  return {
    next: () => sent,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

function createProtocol(schema: GraphQLSchema): Server<Socket> {
  return makeServer<Record<string, unknown>, Socket>({
    connectionInitWaitTimeout: 10_000,
    onConnect: (connection) => {
      const { authorization, Authorization } = connection.connectionParams ?? {};
      const given = authorization ?? Authorization;
      if (typeof given === 'string')
        connection.extra.caller.authorization = given.length > MAX_AUTHORIZATION_LENGTH ? 'overlong' : given;
      // graphql-ws would keep them, of any size, for as long as the socket is open.
      Object.assign(connection, { connectionParams: undefined });
    },
    // Errors are returned: one that is thrown here would close the socket for all of its operations.
    onSubscribe: async ({ extra: socket }, id, params) => {
      const answer = await socket.run(params);
      const ran = (result: unknown) => ({ schema, document: ALREADY_RUN, rootValue: result });
      if (answer instanceof ResultStream) return ran(untilEnd(socket, id, answer));
      if (answer instanceof LargeAnswer) return ran(untilSent(socket, id, answer));
      return answer.errors && !('data' in answer) ? answer.errors : ran(answer);
    },
    execute: ({ rootValue }) => rootValue as ExecutionResult,
  });
}

export function refuseUpgrade(raw: Duplex, status: number, message: string, retryAfter?: unknown): void {
  const retry = retryAfter ? `Retry-After: ${retryAfter}\r\n` : '';
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${retry}Connection: close\r\nContent-Type: text/plain`;
  raw.on('error', () => {});
  raw.end(`${head}\r\nContent-Length: ${Buffer.byteLength(message)}\r\n\r\n${message}`, () => raw.destroy());
}

/** `/graphql` over WebSocket, in the graphql-transport-ws protocol. */
export class SocketTransport {
  readonly #parts: ServerParts;
  readonly #yoga: Yoga;
  readonly #protocol: Server<Socket>;
  readonly #open = new Set<Socket>();
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    handleProtocols,
    maxPayload: limits.bytes,
  });

  constructor(schema: GraphQLSchema, yoga: Yoga, parts: ServerParts) {
    this.#parts = parts;
    this.#yoga = yoga;
    this.#protocol = createProtocol(schema);
    const timer = setInterval(() => {
      for (const socket of this.#open) socket.heartbeat();
    }, HEARTBEAT_MS).unref();
    parts.closing.addEventListener('abort', () => {
      clearInterval(timer);
      for (const socket of this.#open) socket.leaveWhenIdle();
    });
  }

  upgrade(request: IncomingMessage, raw: Duplex, head: Buffer): void {
    const { settings, admission, addresses, pipeline, closing } = this.#parts;
    const address = addressOf(request, settings.trustedProxies);
    const caller = { authorization: request.headers.authorization, address };
    const refusal = admission.enter(caller, admission.billFor(caller));
    try {
      if (closing.aborted) throw new ApiError('UNAVAILABLE', 'The server is shutting down.');
      if (!allowsSocket(settings.corsOrigins, request))
        throw new ApiError('FORBIDDEN', 'This origin is not in CORS_ORIGINS.');
      if (refusal) throw refusal;
      raw.on('close', addresses.openSocket(address));
    } catch (error) {
      if (!closing.aborted)
        pipeline.reportRefusal({ requestId: randomId(), transport: 'ws' }, error as ApiError);
      const { message, extensions } = error as ApiError;
      const status = extensions.code === 'RATE_LIMITED' ? 429 : extensions.code === 'FORBIDDEN' ? 403 : 503;
      refuseUpgrade(raw, status, message, extensions.retryAfter);
      return;
    }
    if (speaksOldProtocol(request)) turnAwayOldProtocol(request, raw, head);
    else this.#accept(request, raw, head, caller);
  }

  #accept(request: IncomingMessage, raw: Duplex, head: Buffer, caller: Caller): void {
    const { metrics } = this.#parts;
    const run = socketOperations(request, caller, this.#yoga, this.#parts);
    this.#server.handleUpgrade(request, raw, head, (ws) => {
      const socket = new Socket(ws, raw, caller, run, this.#parts);
      const closed = this.#protocol.opened(socket, socket);
      this.#open.add(socket);
      metrics.sockets.inc({ transport: 'ws' });
      ws.on('close', (code) => {
        this.#open.delete(socket);
        metrics.sockets.dec({ transport: 'ws' });
        void closed(code);
      });
    });
  }
}

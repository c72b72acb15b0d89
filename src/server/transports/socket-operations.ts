import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { type ExecutionResult, GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Caller } from '../../core/context.ts';
import { randomId } from '../../kernel/ids.ts';
import { inPieces, isLong, jsonParts } from '../../kernel/json-pieces.ts';
import { checkVariableDepth } from '../limits/json.ts';
import { OVERLOADED } from '../limits/turns.ts';
import { SURELY_LARGE_BYTES } from '../limits/uploads.ts';
import { mask } from '../pipeline/errors.ts';
import type { Origin } from '../pipeline/origin.ts';
import type { Answer, Params } from '../pipeline/pipeline.ts';
import { ResultStream } from '../pipeline/stream.ts';
import { acceptedStream, type Exchange } from '../yoga/exchange.ts';
import type { Yoga } from '../yoga/yoga.ts';
import type { ServerParts } from './parts.ts';
import { requestIdOf, traceparentOf } from './tracing.ts';

/** A result as pieces of JSON. Whoever gets one must release it. */
export class LargeAnswer {
  readonly pieces: AsyncIterable<Uint8Array>;
  readonly release: () => void;

  constructor(pieces: AsyncIterable<Uint8Array>, { large }: Origin) {
    this.pieces = pieces;
    this.release = () => large?.release();
  }
}

export type SocketAnswer = Answer | LargeAnswer;

/** Runs one of a socket's operations, which came in a message of `bytes`. Never rejects. */
export type RunOperation = (params: Params, bytes: number) => Promise<SocketAnswer>;

/** Those that speak of the upgrade, and not of its sender. */
const UPGRADE_HEADER = /^(upgrade|connection|accept-encoding|content-.*|sec-websocket-.*|if-.*)$/;
const codeByStatus: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  403: 'FORBIDDEN',
  429: 'RATE_LIMITED',
  503: 'UNAVAILABLE',
};

const SHED: ExecutionResult = {
  errors: [new GraphQLError(OVERLOADED.message, { extensions: OVERLOADED.extensions })],
};

/** graphql-ws calls an error's `toJSON`. */
const asError = (error: GraphQLFormattedError): GraphQLError =>
  Object.assign(new GraphQLError(error.message), { toJSON: () => error });

/** A plugin may have answered with any response. */
async function resultOf(reply: Response): Promise<ExecutionResult> {
  const text = await reply.text();
  const body = reply.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
  if (Array.isArray(body?.errors)) return { ...body, errors: body.errors.map(asError) };
  if (body?.data) return body;
  const extensions = { code: codeByStatus[reply.status] ?? 'BAD_REQUEST', status: reply.status };
  return { errors: [new GraphQLError(text || `Refused with status ${reply.status}.`, { extensions })] };
}

/** As a POST with the upgrade's headers and the socket's token. So no hook can be got round by using a socket. */
async function askYoga(
  yoga: Yoga,
  from: IncomingMessage,
  params: Params,
  origin: Origin,
): Promise<SocketAnswer> {
  const headers = Object.fromEntries(
    Object.entries(from.headers).filter(([name]) => !UPGRADE_HEADER.test(name)),
  );
  const { authorization } = origin.caller;
  Object.assign(
    headers,
    { 'content-type': 'application/json', accept: 'application/json' },
    authorization && { authorization },
  );
  // Before the pipeline does, since it is about to be written out again.
  for (const value of Object.values(params)) checkVariableDepth(value);
  const url = `/graphql${from.url?.replace(/^[^?]*/, '')}`;
  const exchange: Exchange = { origin, operations: [] };
  const body = isLong(params) ? await buffer(inPieces(jsonParts(params))) : JSON.stringify(params);
  try {
    const reply = await yoga.ask({ from, method: 'POST', url, headers, body }, exchange);
    const stream = acceptedStream(exchange, reply);
    if (stream) return stream;
    exchange.stream?.close();
    const isStreamed =
      reply.headers.get('content-type')?.includes('json') && !reply.headers.has('content-length');
    if (origin.large?.holdsRoom && reply.ok && reply.body && isStreamed) {
      return new LargeAnswer(reply.body as unknown as AsyncIterable<Uint8Array>, origin);
    }
    return await resultOf(reply);
  } catch (error) {
    exchange.stream?.close();
    throw error;
  }
}

export function socketOperations(
  upgrade: IncomingMessage,
  caller: Caller,
  yoga: Yoga,
  { pipeline, admission, settings, log }: ServerParts,
): RunOperation {
  const givenId = requestIdOf(upgrade.headers);
  const traceparent = traceparentOf(upgrade.headers);
  // Only plugins need it kept.
  const from = settings.plugins.length > 0 ? upgrade : undefined;
  let count = 0;

  async function answer(params: Params, origin: Origin): Promise<SocketAnswer> {
    if (from) return askYoga(yoga, from, params, origin);
    const result = await pipeline.run(params, origin);
    const isLarge = origin.large?.holdsRoom && !(result instanceof ResultStream);
    return isLarge ? new LargeAnswer(inPieces(jsonParts(result)), origin) : result;
  }

  return async (params, bytes) => {
    const requestId = givenId ? `${givenId}.${++count}` : randomId();
    const bill = admission.billFor(caller);
    const origin: Origin = { caller, bill, requestId, traceparent, transport: 'ws', bytes };
    // It has been let in as an upload.
    if (bytes > SURELY_LARGE_BYTES) bill?.markChecked('bytes');
    let refusal = admission.enter(caller, bill);
    refusal &&= await admission.appeal(refusal, caller, bill);
    if (bill) refusal ??= await admission.turn(bill);
    if (refusal) {
      pipeline.reportRefusal(origin, refusal);
      return refusal === OVERLOADED ? SHED : { errors: [mask(refusal, requestId, log)] };
    }
    const given = await answer(params, origin).catch((error: unknown) => ({
      errors: [mask(error, requestId, log)],
    }));
    admission.finished(bill);
    if (!(given instanceof LargeAnswer)) origin.large?.release();
    return given;
  };
}

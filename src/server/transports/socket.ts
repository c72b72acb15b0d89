import type { Duplex } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { GraphQLError } from 'graphql';
import type { WebSocket as ProtocolSocket } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Caller } from '../../core/context.ts';
import { SECOND } from '../../kernel/clock.ts';
import { rateLimited } from '../../kernel/errors.ts';
import { randomId } from '../../kernel/ids.ts';
import { JsonValues } from '../limits/json.ts';
import { limits } from '../limits/limits.ts';
import { UPLOAD_TIMEOUT_MS, type Upload } from '../limits/uploads.ts';
import { mask } from '../pipeline/errors.ts';
import type { Params } from '../pipeline/pipeline.ts';
import type { ResultStream } from '../pipeline/stream.ts';
import { ClientWriter } from './client-writer.ts';
import { isLargeJson, parseLargeJson } from './large-json.ts';
import type { ServerParts } from './parts.ts';
import type { LargeAnswer, RunOperation, SocketAnswer } from './socket-operations.ts';
import { textFrame } from './text-frame.ts';

const GOING_AWAY = 1001;
const TOO_BIG = 1009;
const TRY_AGAIN_LATER = 1013;
const INTERNAL_ERROR = 4500;
const MAX_REASON_BYTES = 123;
/** Of a ping or pong from a client. */
const CONTROL_HEADER_BYTES = 6;

function readSmall(data: Buffer): string {
  if (JsonValues.couldBeTooMany(data.length)) new JsonValues().add(data);
  return data.toString();
}

/** graphql-ws takes a parsed message too, and refuses an empty one as it would any that is not JSON. */
async function readLarge(data: Buffer): Promise<unknown> {
  const values = new JsonValues();
  for (let at = 0; at < data.length; at += limits.anonymousBytes) {
    values.add(data.subarray(at, at + limits.anonymousBytes));
    await nextTurn();
  }
  const message = await parseLargeJson(data).catch(() => undefined);
  return typeof message === 'object' ? message : '';
}

/** One client's WebSocket, as graphql-ws sees it, with the bounds that graphql-ws leaves to its host. */
export class Socket implements ProtocolSocket {
  readonly caller: Caller;
  readonly protocol: string;

  readonly #ws: WebSocket;
  readonly #raw: Duplex;
  readonly #parts: ServerParts;
  readonly #run: RunOperation;
  readonly #writer: ClientWriter;
  /** The message on its way in, and when a heartbeat first found it unfinished. */
  #upload: Upload;
  #uploadSeenAt: number | undefined;
  /** The size of the message that graphql-ws is handling. */
  #messageBytes = 0;
  #refused = false;
  #heard = true;
  /** Operations that have yet to answer, and subscriptions that are running. */
  #answering = 0;
  #streaming = 0;
  /** Messages that are not counted as requests: `connection_init`, and for each operation its start and its end. */
  #freeMessages = 1;
  /** Set while a message is leaving in fragments, which no other may come between. */
  #sending: Promise<void> | undefined;
  /** How many things the socket is not being read for. */
  #pauses = 0;
  #isWaitingForReader = false;

  constructor(ws: WebSocket, raw: Duplex, caller: Caller, run: RunOperation, parts: ServerParts) {
    this.caller = caller;
    this.protocol = ws.protocol;
    this.#ws = ws;
    this.#raw = raw;
    this.#parts = parts;
    this.#run = run;
    this.#writer = new ClientWriter(raw, raw, caller.address, parts);
    this.#upload = parts.uploads.begin(caller);
    const uncount = (data: Buffer): void => {
      this.#upload.bytes -= data.length + CONTROL_HEADER_BYTES;
      this.#waitForReader();
    };
    // ws knows one size limit for all sockets and none for their sum, so the bytes are counted before it sees them.
    raw.prependListener('data', (chunk: Buffer) => this.#count(chunk.length));
    ws.on('ping', uncount).on('pong', uncount);
    ws.on('ping', () => this.#countMessage()).on('pong', () => this.#countMessage());
    ws.on('close', () => this.#upload.release());
    // ws closes the socket itself, with the code that fits the broken frame.
    ws.on('error', () => this.#stopReading());
  }

  onMessage(handle: (data: string) => Promise<void>): void {
    this.#ws.on('message', (data: Buffer) => {
      const upload = this.#upload;
      this.#upload = this.#parts.uploads.begin(this.caller);
      this.#uploadSeenAt = undefined;
      void this.#deliver(data, upload, handle);
    });
  }

  send(data: string, isEvent: boolean = false): Promise<void> | undefined {
    if (this.#ws.readyState !== this.#ws.OPEN) return undefined;
    if (this.#sending) return this.#sending.then(() => this.send(data, isEvent));
    if (isEvent) this.#writer.gather();
    else this.#writer.gatherAnswer();
    this.#raw.write(textFrame(data));
    return this.#waitForReader();
  }

  /** Writes a `next` message in fragments, as the client takes them. Never rejects. */
  async sendLarge(id: string, { pieces, release }: LargeAnswer): Promise<void> {
    const write = (piece: string | Uint8Array, fin = false): void => {
      this.#heard = true;
      this.#ws.send(piece, { binary: false, fin });
    };
    this.#answering++;
    while (this.#sending) await this.#sending;
    write(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
    this.#sending = this.#writer
      .writeAll(pieces, write)
      .then(
        () => write('}', true),
        (error: unknown) => this.#refuse(error),
      )
      .finally(() => {
        this.#sending = undefined;
        release();
        this.#answered();
      });
    this.#pauseFor(this.#sending);
    await this.#sending;
  }

  close(code?: number, reason?: string): void {
    this.#ws.close(code, reason);
  }

  async run(params: Params): Promise<SocketAnswer> {
    const { settings, log } = this.#parts;
    const max = settings.operationsPerSocket;
    if (this.#answering + this.#streaming >= max) {
      return {
        errors: [
          mask(rateLimited(`operations on this socket (the limit is ${max})`, SECOND), randomId(), log),
        ],
      };
    }
    this.#answering++;
    this.#freeMessages = Math.min(this.#freeMessages, 2 * max) + 2;
    const answer = await this.#run(params, this.#messageBytes);
    this.#answered();
    return answer;
  }

  /** Writes a subscription's `next` messages from results that are JSON already, and perhaps shared. */
  pump(id: string, stream: ResultStream): Promise<GraphQLError | undefined> {
    const start = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
    this.#streaming++;
    return stream
      .pump((json) => this.send(`${start}${json}}`, true))
      .then((error) => {
        this.#streaming--;
        return error;
      });
  }

  /** Cuts the connection if nothing has come over it since the last call, or a message is taking too long. */
  heartbeat(): void {
    const now = performance.now();
    if (this.#upload.bytes > 0) this.#uploadSeenAt ??= now;
    const stalled = now - (this.#uploadSeenAt ?? now) > UPLOAD_TIMEOUT_MS;
    if (stalled || (!this.#heard && !this.#ws.isPaused)) this.#ws.terminate();
    else this.#ws.ping();
    // For its pong.
    this.#freeMessages ||= 1;
    this.#heard = false;
  }

  /** Subscriptions get no `complete`, so stock clients reconnect and send them again. */
  leaveWhenIdle(): void {
    if (this.#answering === 0) this.close(GOING_AWAY, 'The server is shutting down. Connect again.');
  }

  async #deliver(data: Buffer, upload: Upload, handle: (data: string) => Promise<void>): Promise<void> {
    try {
      if (upload.permit) await upload.permit;
      const message = isLargeJson(data) ? await readLarge(data) : readSmall(data);
      if (this.#ws.readyState !== this.#ws.OPEN) return;
      this.#messageBytes = data.length;
      const handled = handle(message as string).catch((error: unknown) => this.#refuse(error));
      this.#countMessage();
      // A message that can be a subscription may never be done with, and is small.
      if (data.length > limits.subscriptionBytes) await handled;
    } catch (error) {
      this.#refuse(error);
    } finally {
      upload.release();
    }
  }

  /** A client that is not reading is not listened to either: its requests would only add to the backlog. */
  #waitForReader(): Promise<void> | undefined {
    const caughtUp = this.#writer.room();
    if (caughtUp && !this.#isWaitingForReader) {
      this.#isWaitingForReader = true;
      this.#pauseFor(
        caughtUp.then(() => {
          this.#isWaitingForReader = false;
        }),
      );
    }
    return caughtUp;
  }

  #pauseFor(wait: Promise<unknown>): void {
    this.#pauses++;
    this.#ws.pause();
    void wait.then(() => {
      this.#heard = true;
      if (--this.#pauses === 0 && !this.#refused) this.#ws.resume();
    });
  }

  #answered(): void {
    this.#answering--;
    // Once graphql-ws has sent this answer.
    if (this.#parts.closing.aborted) setImmediate(() => this.leaveWhenIdle());
  }

  /** A ping has no answer that could carry a refusal, so a socket that sends too many is read more slowly. */
  #countMessage(): void {
    if (this.#freeMessages > 0) return void this.#freeMessages--;
    const { admission } = this.#parts;
    if (this.#pauses === 0 && admission.count(this.caller, admission.billFor(this.caller))) {
      this.#pauseFor(sleep(SECOND, undefined, { ref: false }));
    }
  }

  #count(bytes: number): void {
    this.#heard = true;
    if (this.#refused) return;
    try {
      const { permit } = this.#upload;
      this.#upload.add(bytes);
      if (permit !== this.#upload.permit) this.#upload.permit?.catch((error: unknown) => this.#refuse(error));
    } catch (error) {
      this.#refuse(error);
    }
  }

  #refuse(error: unknown): void {
    const { message, extensions } = mask(error, randomId(), this.#parts.log);
    const fault = extensions.code === 'INTERNAL_SERVER_ERROR';
    this.close(
      fault ? INTERNAL_ERROR : extensions.limit ? TOO_BIG : TRY_AGAIN_LATER,
      message.slice(0, MAX_REASON_BYTES),
    );
    this.#stopReading();
  }

  /** Leaves the client a moment to see why. */
  #stopReading(): void {
    this.#refused = true;
    this.#ws.pause();
    this.#upload.release();
    setTimeout(() => this.#raw.destroy(), SECOND).unref();
  }
}

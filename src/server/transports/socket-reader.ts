import type { Duplex } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { CloseCode } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Caller } from '../../core/context.ts';
import { SECOND } from '../../kernel/clock.ts';
import { ApiError } from '../../kernel/errors.ts';
import { randomId } from '../../kernel/ids.ts';
import { JsonValues } from '../limits/json.ts';
import { limits } from '../limits/limits.ts';
import { UPLOAD_TIMEOUT_MS, type Upload } from '../limits/uploads.ts';
import { mask } from '../pipeline/errors.ts';
import { isLargeJson, parseLargeJson } from './large-json.ts';
import type { ServerParts } from './parts.ts';

const TOO_BIG = 1009;
const TRY_AGAIN_LATER = 1013;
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

/** What comes in on a WebSocket, with the bounds that graphql-ws leaves to its host. */
export class SocketReader {
  /** The size of the message that graphql-ws is handling. */
  messageBytes = 0;
  /** Whether the client has shown life since the last heartbeat. */
  heard = true;

  readonly #ws: WebSocket;
  readonly #raw: Duplex;
  readonly #caller: Caller;
  readonly #parts: ServerParts;
  /** The message on its way in, and when a heartbeat first found it unfinished. */
  #upload: Upload;
  #uploadSeenAt: number | undefined;
  #refused = false;
  /** Messages that are not counted as requests: `connection_init`, and for each operation its start and its end. */
  #freeMessages = 1;
  /** How many things the socket is not being read for. */
  #pauses = 0;

  constructor(ws: WebSocket, raw: Duplex, caller: Caller, parts: ServerParts) {
    this.#ws = ws;
    this.#raw = raw;
    this.#caller = caller;
    this.#parts = parts;
    this.#upload = parts.uploads.begin(caller);
    // ws knows one size limit for all sockets and none for their sum, so the bytes are counted before it sees them.
    raw.prependListener('data', (chunk: Buffer) => this.#count(chunk.length));
    const control = (data: Buffer): void => {
      this.#upload.bytes -= data.length + CONTROL_HEADER_BYTES;
      this.#countMessage();
    };
    ws.on('ping', control).on('pong', control);
    ws.on('close', () => this.#upload.release());
    // ws closes the socket itself, with the code that fits the broken frame.
    ws.on('error', () => this.#stopReading());
  }

  onMessage(handle: (data: string) => Promise<void>): void {
    this.#ws.on('message', (data: Buffer) => {
      const upload = this.#upload;
      this.#upload = this.#parts.uploads.begin(this.#caller);
      this.#uploadSeenAt = undefined;
      void this.#deliver(data, upload, handle);
    });
  }

  operationBegan(): void {
    this.#freeMessages = Math.min(this.#freeMessages, 2 * this.#parts.settings.operationsPerSocket) + 2;
  }

  /** Cuts the connection if nothing has come over it since the last call, or a message is taking too long. */
  heartbeat(): void {
    const now = performance.now();
    if (this.#upload.bytes > 0) this.#uploadSeenAt ??= now;
    const stalled = now - (this.#uploadSeenAt ?? now) > UPLOAD_TIMEOUT_MS;
    if (stalled || (!this.heard && !this.#ws.isPaused)) this.#ws.terminate();
    else this.#ws.ping();
    // For its pong.
    this.#freeMessages ||= 1;
    this.heard = false;
  }

  pauseFor(wait: Promise<unknown>): void {
    this.#pauses++;
    this.#ws.pause();
    void wait.then(() => {
      this.heard = true;
      if (--this.#pauses === 0 && !this.#refused) this.#ws.resume();
    });
  }

  async #deliver(data: Buffer, upload: Upload, handle: (data: string) => Promise<void>): Promise<void> {
    try {
      if (upload.permit) await upload.permit;
      const message = isLargeJson(data) ? await readLarge(data) : readSmall(data);
      if (this.#ws.readyState !== this.#ws.OPEN) return;
      this.messageBytes = data.length;
      const handled = handle(message as string).catch((error: unknown) => this.refuse(error));
      this.#countMessage();
      // A message that can be a subscription may never be done with, and is small.
      if (data.length > limits.subscriptionBytes) await handled;
    } catch (error) {
      this.refuse(error);
    } finally {
      upload.release();
    }
  }

  /** A ping has no answer that could carry a refusal, so a socket that sends too many is read more slowly. */
  #countMessage(): void {
    if (this.#freeMessages > 0) return void this.#freeMessages--;
    const { admission } = this.#parts;
    if (this.#pauses === 0 && admission.count(this.#caller, admission.billFor(this.#caller))) {
      this.pauseFor(sleep(SECOND, undefined, { ref: false }));
    }
  }

  #count(bytes: number): void {
    this.heard = true;
    if (this.#refused) return;
    try {
      const { permit } = this.#upload;
      this.#upload.add(bytes);
      if (permit !== this.#upload.permit) this.#upload.permit?.catch((error: unknown) => this.refuse(error));
    } catch (error) {
      this.refuse(error);
    }
  }

  refuse(error: unknown): void {
    const requestId = randomId();
    if (error instanceof ApiError) this.#parts.pipeline.reportRefusal({ requestId, transport: 'ws' }, error);
    const { message, extensions } = mask(error, requestId, this.#parts.log);
    const fault = extensions.code === 'INTERNAL_SERVER_ERROR';
    this.#ws.close(
      fault ? CloseCode.InternalServerError : extensions.limit ? TOO_BIG : TRY_AGAIN_LATER,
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

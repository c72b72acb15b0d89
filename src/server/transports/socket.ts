import type { Duplex } from 'node:stream';
import type { GraphQLError } from 'graphql';
import type { WebSocket as ProtocolSocket } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Caller } from '../../core/context.ts';
import { SECOND } from '../../kernel/clock.ts';
import { rateLimited } from '../../kernel/errors.ts';
import { randomId } from '../../kernel/ids.ts';
import { mask } from '../pipeline/errors.ts';
import type { Params } from '../pipeline/pipeline.ts';
import type { ResultStream } from '../pipeline/stream.ts';
import { ClientWriter } from './client-writer.ts';
import type { ServerParts } from './parts.ts';
import type { LargeAnswer, RunOperation, SocketAnswer } from './socket-operations.ts';
import { SocketReader } from './socket-reader.ts';
import { textFrame } from './text-frame.ts';

const GOING_AWAY = 1001;
/** One client's WebSocket, as graphql-ws sees it: it runs the operations, and writes their results as the client takes them. */
export class Socket implements ProtocolSocket {
  readonly caller: Caller;
  readonly protocol: string;

  readonly #ws: WebSocket;
  readonly #raw: Duplex;
  readonly #parts: ServerParts;
  readonly #run: RunOperation;
  readonly #writer: ClientWriter;
  readonly #reader: SocketReader;
  /** Operations that have yet to answer, and subscriptions that are running. */
  #answering = 0;
  #streaming = 0;
  /** Set while a message is leaving in fragments, which no other may come between. */
  #sending: Promise<void> | undefined;
  #isWaitingForReader = false;

  constructor(ws: WebSocket, raw: Duplex, caller: Caller, run: RunOperation, parts: ServerParts) {
    this.caller = caller;
    this.protocol = ws.protocol;
    this.#ws = ws;
    this.#raw = raw;
    this.#parts = parts;
    this.#run = run;
    this.#writer = new ClientWriter(raw, raw, caller.address, parts);
    this.#reader = new SocketReader(ws, raw, caller, parts);
    const answered = (): unknown => this.#waitForReader();
    ws.on('ping', answered).on('pong', answered);
  }

  onMessage(handle: (data: string) => Promise<void>): void {
    this.#reader.onMessage(handle);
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
      this.#reader.heard = true;
      this.#ws.send(piece, { binary: false, fin });
    };
    this.#answering++;
    while (this.#sending) await this.#sending;
    write(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
    this.#sending = this.#writer
      .writeAll(pieces, write)
      .then(
        () => write('}', true),
        (error: unknown) => this.#reader.refuse(error),
      )
      .finally(() => {
        this.#sending = undefined;
        release();
        this.#answered();
      });
    this.#reader.pauseFor(this.#sending);
    await this.#sending;
  }

  close(code?: number, reason?: string): void {
    this.#ws.close(code, reason);
  }

  async run(params: Params): Promise<SocketAnswer> {
    const { settings, pipeline, log } = this.#parts;
    const max = settings.operationsPerSocket;
    if (this.#answering + this.#streaming >= max) {
      const refusal = rateLimited(`operations on this socket (the limit is ${max})`, SECOND);
      const requestId = randomId();
      pipeline.reportRefusal({ requestId, transport: 'ws' }, refusal);
      return { errors: [mask(refusal, requestId, log)] };
    }
    this.#answering++;
    this.#reader.operationBegan();
    const answer = await this.#run(params, this.#reader.messageBytes);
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

  heartbeat(): void {
    this.#reader.heartbeat();
  }

  /** Subscriptions get no `complete`, so stock clients reconnect and send them again. */
  leaveWhenIdle(): void {
    if (this.#answering === 0) this.close(GOING_AWAY, 'The server is shutting down. Connect again.');
  }

  /** A client that is not reading is not listened to either: its requests would only add to the backlog. */
  #waitForReader(): Promise<void> | undefined {
    const caughtUp = this.#writer.room();
    if (caughtUp && !this.#isWaitingForReader) {
      this.#isWaitingForReader = true;
      this.#reader.pauseFor(
        caughtUp.then(() => {
          this.#isWaitingForReader = false;
        }),
      );
    }
    return caughtUp;
  }

  #answered(): void {
    this.#answering--;
    // Once graphql-ws has sent this answer.
    if (this.#parts.closing.aborted) setImmediate(() => this.leaveWhenIdle());
  }
}

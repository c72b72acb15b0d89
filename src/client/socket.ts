import type { Message } from 'graphql-ws';
import { backoffMs } from './backoff.ts';
import type { Payload } from './documents.ts';
import { fromResponse, type ResponseError, TallgrassError } from './errors.ts';

/** Of the socket that subscriptions share. It is `idle` while there are none. */
export type ConnectionStatus = 'idle' | 'connecting' | 'connected' | 'reconnecting';

export interface Operation {
  /** Asked for again on each connection. */
  payload(): Payload;
  next(data: unknown): void;
  end(error?: TallgrassError): void;
}

export interface SocketOptions {
  url: string;
  heartbeatMs: number;
  token(): string | undefined;
  onStatus?(status: ConnectionStatus): void;
}

/** A connection that lasted this long starts the backoff afresh. */
const STEADY_MS = 5000;
/** Too big, and malformed: the server would say the same again. */
const FINAL_CLOSE_CODES = [1009, 4400];

// Node 20 has no WebSocket. For a browser, bundlers resolve `ws` to a stub of three lines.
async function socketClass(): Promise<typeof WebSocket> {
  return globalThis.WebSocket ?? ((await import('ws')).default as unknown as typeof WebSocket);
}

/**
 * One graphql-transport-ws connection, which mends itself until it is closed. graphql-ws's own client puts no time
 * limit on opening, and gives up for good on close codes that a restarting proxy sends.
 */
export class SharedSocket {
  status: ConnectionStatus = 'idle';
  readonly #options: SocketOptions;
  readonly #operations = new Map<string, Operation>();
  #lastId = 0;
  #failures = 0;
  /** Set while the server has acknowledged the connection. */
  #send: ((message: object) => void) | undefined;
  /** Ends the current connection, or the wait for the next. */
  #hangUp: (() => void) | undefined;

  constructor(options: SocketOptions) {
    this.#options = options;
  }

  open(): void {
    if (this.status === 'idle') this.#connect('connecting');
  }

  close(): void {
    this.#hangUp?.();
    this.#failures = 0;
    this.#report('idle');
  }

  /** Returns the function that stops the operation. */
  run(operation: Operation): () => void {
    const id = String(++this.#lastId);
    this.#operations.set(id, operation);
    this.#send?.({ id, type: 'subscribe', payload: operation.payload() });
    return () => {
      if (this.#operations.delete(id)) this.#send?.({ id, type: 'complete' });
    };
  }

  /** Connects again, to present another token. */
  renew(): void {
    if (this.status !== 'idle') this.#connect(this.status === 'reconnecting' ? 'reconnecting' : 'connecting');
  }

  #end(id: string, error?: TallgrassError): void {
    const operation = this.#operations.get(id);
    this.#operations.delete(id);
    operation?.end(error);
  }

  #report(status: ConnectionStatus): void {
    if (status === this.status) return;
    this.status = status;
    // Later, so that a listener that throws or subscribes cannot catch the socket half changed.
    queueMicrotask(() => this.#options.onStatus?.(status));
  }

  #connect(status: ConnectionStatus): void {
    this.#hangUp?.();
    this.#report(status);
    const started = Date.now();
    let socket: (WebSocket & { terminate?(): void }) | undefined;
    let over = false;
    let heard = true;
    const send = (message: object): void => socket?.send(JSON.stringify(message));

    const lose = (): void => {
      if (this.#send && Date.now() - started > STEADY_MS) this.#failures = 0;
      this.#hangUp?.();
      this.#report('reconnecting');
      const timer = setTimeout(() => this.#connect('reconnecting'), backoffMs(this.#failures++));
      this.#hangUp = () => clearTimeout(timer);
    };
    const heartbeat = setInterval(() => {
      if (!heard || !this.#send) return lose();
      heard = false;
      send({ type: 'ping' });
    }, this.#options.heartbeatMs);
    this.#hangUp = () => {
      over = true;
      this.#send = undefined;
      clearInterval(heartbeat);
      socket?.close(1000);
      // `ws` would keep the process alive for 30 s, waiting for a dead peer to answer.
      socket?.terminate?.();
    };

    const open = (Socket: typeof WebSocket): void => {
      if (over) return;
      socket = new Socket(this.#options.url, 'graphql-transport-ws');
      socket.onopen = () => {
        const token = this.#options.token();
        send({ type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} });
      };
      socket.onerror = () => over || lose();
      socket.onclose = ({ code, reason }) => {
        if (over) return;
        if (FINAL_CLOSE_CODES.includes(code)) this.#fail(new TallgrassError('BAD_REQUEST', reason));
        if (!over) lose();
      };
      socket.onmessage = ({ data }) => {
        if (over) return;
        heard = true;
        try {
          this.#receive(JSON.parse(data), send);
        } catch (cause) {
          this.#fail(new TallgrassError('BAD_RESPONSE', 'The socket sent no GraphQL message.', { cause }));
        }
      };
    };
    socketClass()
      .then(open)
      .catch((cause: unknown) => {
        // Such as a page on HTTPS that names a server without it. Trying again would not help.
        this.#fail(new TallgrassError('BAD_REQUEST', `Cannot open ${this.#options.url}.`, { cause }));
      });
  }

  #fail(error: TallgrassError): void {
    for (const id of [...this.#operations.keys()]) this.#end(id, error);
  }

  #receive(message: Message, send: (message: object) => void): void {
    if (message.type === 'connection_ack') {
      this.#send = send;
      this.#report('connected');
      for (const [id, { payload }] of this.#operations) send({ id, type: 'subscribe', payload: payload() });
    } else if (message.type === 'ping') send({ type: 'pong' });
    else if (message.type === 'complete') this.#end(message.id);
    else if (message.type === 'error') this.#end(message.id, fromResponse(message.payload));
    else if (message.type === 'next') {
      const { data, errors } = message.payload as { data?: unknown; errors?: ResponseError[] };
      if (errors?.length) {
        send({ id: message.id, type: 'complete' });
        this.#end(message.id, fromResponse(errors));
      } else this.#operations.get(message.id)?.next(data);
    }
  }
}

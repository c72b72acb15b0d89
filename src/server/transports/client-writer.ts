import type { Writable } from 'node:stream';
import type { Release } from '../limits/room.ts';
import type { ServerParts } from './parts.ts';

const STALL_MS = 10_000;
/** The slowest link that is waited for: 50 kB a second. */
const BYTES_PER_MS = 50;

/** The system takes megabytes at a stroke, and says that it has room only when much of them has gone. */
const LONGEST_STALL_MS = 60_000;

/** The stream that was last written to in this tick. */
let latest: Writable | undefined;
let isCorked = false;

function uncork(): void {
  if (isCorked) latest?.uncork();
  isCorked = false;
  latest = undefined;
}

let answered: Writable[] = [];

function uncorkAnswered(): void {
  const streams = answered;
  answered = [];
  for (const stream of streams) stream.uncork();
}

/** For a client to take what has been written. */
interface Wait {
  over: Promise<void>;
  cut(): void;
  /** How much of that has been counted in its address's backlog. */
  bytes: number;
  releases: Release[];
}

/** The writing side of one client's connection. */
export class ClientWriter {
  readonly #stream: Writable;
  readonly #connection: Writable;
  readonly #address: string;
  readonly #parts: ServerParts;
  #wait: Wait | undefined;

  /** `stream` is a response on `connection`, or that itself. */
  constructor(stream: Writable, connection: Writable, address: string, parts: ServerParts) {
    this.#stream = stream;
    this.#connection = connection;
    this.#address = address;
    this.#parts = parts;
  }

  /** Holds all writes but the first until the work in hand is done or turns to another client, so a burst is cheap. */
  gather(): void {
    if (latest !== this.#stream) {
      if (latest) uncork();
      else process.nextTick(uncork);
      latest = this.#stream;
    } else if (!isCorked) {
      isCorked = true;
      latest.cork();
    }
  }

  /** Holds writes whoever is written to next: operations that finish together all send a result, and then all an end. */
  gatherAnswer(): void {
    if (answered.push(this.#stream) === 1) process.nextTick(uncorkAnswered);
    this.#stream.cork();
  }

  /** Undefined while there is room. A client that stops reading is cut off, and resumes like after any other cut. */
  room(patienceMs?: number): Promise<void> | undefined {
    return this.#stream.writableNeedDrain ? this.taken(patienceMs) : undefined;
  }

  /** As `room`, however little is waiting. It is for the last write, which no `room` follows. */
  taken(patienceMs?: number): Promise<void> | undefined {
    const { writableLength: bytes, destroyed } = this.#stream;
    if (destroyed || this.#connection.destroyed) return undefined;
    this.#wait ??= this.#beginWait(patienceMs ?? STALL_MS + bytes / BYTES_PER_MS);
    const wait = this.#wait;
    if (bytes > wait.bytes)
      wait.releases.push(this.#parts.backlogs.hold(this.#address, bytes - wait.bytes, wait.cut));
    wait.bytes = bytes;
    return wait.over;
  }

  /** Writes a long text as the client takes it, and cuts off one who falls behind the slowest link. */
  async writeAll(pieces: AsyncIterable<Uint8Array>, write: (piece: Uint8Array) => void): Promise<void> {
    let patienceMs = STALL_MS;
    for await (const piece of pieces) {
      if (this.#stream.destroyed || this.#connection.destroyed) return;
      write(piece);
      patienceMs = Math.min(patienceMs + piece.length / BYTES_PER_MS, LONGEST_STALL_MS);
      const started = performance.now();
      await this.room(Math.max(0, patienceMs));
      patienceMs -= performance.now() - started;
    }
  }

  #beginWait(patienceMs: number): Wait {
    const [stream, connection] = [this.#stream, this.#connection];
    const releases: Release[] = [];
    let resolve = (): void => {};
    const over = new Promise<void>((given) => {
      resolve = given;
    });
    const end = (): void => {
      clearTimeout(timer);
      stream.off('drain', end).off('close', end);
      connection.off('close', end);
      for (const release of releases) release();
      if (this.#wait?.over === over) this.#wait = undefined;
      resolve();
    };
    const cut = (): void => {
      if (!connection.destroyed) this.#parts.metrics.slowReaders.inc();
      connection.destroy();
      end();
    };
    const timer = setTimeout(cut, patienceMs);
    stream.on('drain', end).on('close', end);
    // A response that is pipelined behind another does not hear of its connection's end, and there can be many.
    if (connection !== stream) connection.setMaxListeners(0).on('close', end);
    return { over, cut, bytes: 0, releases };
  }
}

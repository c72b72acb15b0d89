import type { Writable } from 'node:stream';

const STALL_MS = 10_000;
/** The slowest link that is waited for: 50 kB a second. */
const BYTES_PER_MS = 50;

/** The system takes megabytes at a stroke, and says that it has room only when much of them has gone. */
const LONGEST_STALL_MS = 60_000;

let corked: Writable | undefined;

function uncork(): void {
  corked?.uncork();
  corked = undefined;
}

/** The writing side of one client's connection. */
export class ClientWriter {
  readonly #stream: Writable;
  readonly #onStall: () => void;
  #drained: Promise<void> | undefined;

  constructor(stream: Writable, onStall: () => void) {
    this.#stream = stream;
    this.#onStall = onStall;
  }

  /** Holds writes until the work in hand is done or turns to another client, so a burst leaves in one system call. */
  gather(): void {
    if (corked === this.#stream) return;
    if (corked) corked.uncork();
    else process.nextTick(uncork);
    corked = this.#stream;
    corked.cork();
  }

  /** Undefined while there is room. A client that stops reading is cut off, and resumes like after any other cut. */
  room(patienceMs?: number): Promise<void> | undefined {
    const stream = this.#stream;
    if (!stream.writableNeedDrain || stream.destroyed) return undefined;
    this.#drained ??= new Promise((resolve) => {
      const stall = (): void => {
        this.#onStall();
        stream.destroy();
      };
      const timer = setTimeout(stall, patienceMs ?? STALL_MS + stream.writableLength / BYTES_PER_MS);
      const done = (): void => {
        clearTimeout(timer);
        stream.off('drain', done).off('close', done);
        this.#drained = undefined;
        resolve();
      };
      stream.on('drain', done).on('close', done);
    });
    return this.#drained;
  }

  /** Writes a long text as the client takes it, and cuts off one who falls behind the slowest link. */
  async writeAll(pieces: AsyncIterable<Uint8Array>, write: (piece: Uint8Array) => void): Promise<void> {
    let patienceMs = STALL_MS;
    for await (const piece of pieces) {
      if (this.#stream.destroyed) return;
      write(piece);
      patienceMs = Math.min(patienceMs + piece.length / BYTES_PER_MS, LONGEST_STALL_MS);
      const started = performance.now();
      await this.room(Math.max(0, patienceMs));
      patienceMs -= performance.now() - started;
    }
  }
}

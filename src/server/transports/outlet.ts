import type { Writable } from 'node:stream';

const STALL_MS = 10_000;
/** The slowest link that is waited for: 50 kB a second. */
const BYTES_PER_MS = 50;

const corked = new Set<Writable>();

function uncorkAll(): void {
  for (const stream of corked) stream.uncork();
  corked.clear();
}

/** The writing side of one client's connection. */
export class Outlet {
  readonly #stream: Writable;
  readonly #onStall: () => void;
  #drained: Promise<void> | undefined;

  constructor(stream: Writable, onStall: () => void) {
    this.#stream = stream;
    this.#onStall = onStall;
  }

  /** Holds writes until the work in hand is done, so that a burst of events leaves in one system call. */
  gather(): void {
    if (corked.has(this.#stream)) return;
    if (corked.size === 0) process.nextTick(uncorkAll);
    corked.add(this.#stream);
    this.#stream.cork();
  }

  /** Undefined while there is room. A client that stops reading is cut off, and resumes like after any other cut. */
  room(): Promise<void> | undefined {
    const stream = this.#stream;
    if (!stream.writableNeedDrain || stream.destroyed) return undefined;
    this.#drained ??= new Promise((resolve) => {
      const stall = (): void => {
        this.#onStall();
        stream.destroy();
      };
      const timer = setTimeout(stall, STALL_MS + stream.writableLength / BYTES_PER_MS);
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
}

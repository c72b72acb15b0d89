import { backoffMs, pause } from './backoff.ts';
import type { Catalogue } from './catalogue.ts';
import { Cursor } from './cursor.ts';
import type { TypedDocument, Variables } from './documents.ts';
import { TallgrassError } from './errors.ts';
import { isTransient } from './http.ts';
import { BY_NUMBER, lacksCursors } from './older-servers.ts';
import type { Operations } from './operations.ts';
import { ResultQueue } from './result-queue.ts';
import type { SharedSocket } from './socket.ts';

export interface Source {
  socket: SharedSocket;
  catalogue: Catalogue;
  /** One attempt at a query. */
  ask(query: string, signal: AbortSignal): Promise<unknown>;
  token(): string | undefined;
  ended(): void;
}

/** One subscription, which goes on from its place whenever it is interrupted. */
export class Subscription<Result> implements AsyncIterableIterator<Result> {
  #cursor: Cursor;
  readonly #cursorFor: (operations?: Operations) => Cursor;
  #isByNumber = false;
  /** A server has given it a cursor, so one that knows none is about to be replaced. */
  #hasMetCursors = false;
  #isKnown: boolean;
  readonly #firstToken: string | undefined;
  readonly #source: Source;
  readonly #over = new AbortController();
  readonly #results = new ResultQueue<Result>();
  #stop: (() => void) | undefined;
  #anchoring: Promise<void> | undefined;
  #failures = 0;
  /** The token whose session last ended under it. A second refusal of the same one is final. */
  #refused: { token: string | undefined } | undefined;

  constructor(
    document: TypedDocument<unknown, never>,
    variables: Variables,
    source: Source,
    signal: AbortSignal | undefined,
  ) {
    this.#cursorFor = (operations = source.catalogue.operations) =>
      new Cursor(document, variables, operations);
    this.#cursor = this.#cursorFor();
    this.#firstToken = source.token();
    this.#isKnown = source.catalogue.covers(document);
    this.#source = source;
    signal?.addEventListener('abort', () => this.return(), { signal: this.#over.signal });
    if (signal?.aborted) {
      this.#over.abort();
      this.#results.end();
    }
  }

  /**
   * Learns how this subscription resumes, and turns "from now" into a place, or a cut before the first event
   * would move "now". Callers share one attempt, and it does nothing once all is known.
   */
  anchor(): Promise<void> {
    this.#anchoring ??= this.#anchor().finally(() => {
      this.#anchoring = undefined;
    });
    return this.#anchoring;
  }

  async #anchor(): Promise<void> {
    const { catalogue } = this.#source;
    const ask = (query: string): Promise<unknown> => this.#source.ask(query, this.#over.signal);
    if (!this.#isKnown) {
      await catalogue.learn(ask);
      this.#cursor = this.#cursorFor();
      this.#isKnown = true;
      if (this.#source.token() !== this.#firstToken) this.tokenChanged();
    }
    const cursor = this.#cursor;
    if (!cursor.newest || cursor.position !== undefined) return;
    let newest: unknown;
    try {
      newest = await ask(cursor.newest);
    } catch (error) {
      if (this.#fallBack(error)) return this.#anchor();
      throw error;
    }
    while (newest instanceof Object) [newest] = Object.values(newest);
    cursor.position ??= newest;
    this.#hasMetCursors ||= !this.#isByNumber;
  }

  /** An older server knows no cursors, and finds the document invalid. So does any server, if it really is. */
  #fallBack(error: unknown): boolean {
    if (this.#isByNumber || (error as TallgrassError).code !== 'GRAPHQL_VALIDATION_FAILED') return false;
    const numbered = this.#cursorFor(BY_NUMBER);
    const { position } = this.#cursor;
    // A feed that has a place must not go on without it.
    if (!numbered.isKnown || (!numbered.hasLog && position !== undefined)) return false;
    // A cursor begins with its event's number.
    if (position !== undefined) numbered.position = Number.parseInt(String(position), 10);
    this.#cursor = numbered;
    this.#isByNumber = true;
    return true;
  }

  /** For a feed that an older server left with no place at all. After a reconnect the server may be newer. */
  #tryCursorsAgain(): void {
    this.#stop?.();
    this.#isByNumber = false;
    this.#cursor = this.#cursorFor();
    void this.start();
  }

  async start(): Promise<void> {
    const { signal } = this.#over;
    try {
      await this.anchor();
    } catch (error) {
      return this.#interrupt(error);
    }
    const cursor = this.#cursor;
    if (signal.aborted) return;
    let connections = 0;
    this.#stop = this.#source.socket.run({
      payload: () => {
        if (++connections === 2 && this.#isByNumber && !cursor.hasLog)
          queueMicrotask(() => this.#tryCursorsAgain());
        return cursor.payload();
      },
      next: (data) => {
        this.#failures = 0;
        this.#hasMetCursors ||= !this.#isByNumber;
        cursor.advance(data);
        this.#results.push(data as Result);
      },
      end: (error) => (error ? this.#interrupt(error) : this.end()),
    });
  }

  /** A place in a private log means nothing under another token. */
  tokenChanged(): void {
    const message = 'The token changed. Read the current state again, and subscribe from there.';
    if (this.#cursor.isPrivate) this.end(new TallgrassError('TOKEN_CHANGED', message));
  }

  #interrupt(error: unknown): void {
    // The server ends a public feed with the session that opened it, but lets anyone open it again.
    const signedOut = error instanceof TallgrassError && error.code === 'UNAUTHENTICATED';
    const token = this.#source.token();
    const reopens = signedOut && !this.#cursor.isPrivate && (!this.#refused || this.#refused.token !== token);
    if (signedOut) this.#refused = { token };
    const awaitsUpgrade = this.#hasMetCursors && lacksCursors(error);
    if (this.#fallBack(error)) void this.start();
    else if (!reopens && !awaitsUpgrade && !isTransient(error)) this.end(error);
    else {
      const wait = backoffMs(this.#failures++, (error as TallgrassError).retryAfter);
      void pause(wait, this.#over.signal).then(() => this.start());
    }
  }

  end(error?: unknown): void {
    if (this.#over.signal.aborted) return;
    this.#over.abort();
    this.#stop?.();
    this.#source.ended();
    this.#results.end(error);
  }

  next(): Promise<IteratorResult<Result, undefined>> {
    return this.#results.next();
  }

  /** Unlike a generator's, this takes effect while a `next` is waiting. */
  async return(): Promise<IteratorResult<Result, undefined>> {
    this.#results.dropUnread();
    this.end();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}

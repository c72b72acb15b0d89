import type { GraphQLError } from 'graphql';
import { END, type Poller } from '../../realtime/polled.ts';
import type { Render } from './render.ts';
import type { Source } from './sources.ts';

/** Writes one result, and returns a promise only when the client must first catch up. */
export type Send = (json: string) => Promise<void> | undefined;

export interface StreamHooks {
  /** Logs a fault. */
  mask(error: unknown): GraphQLError;
  /** What a client hands back to go on after the last result. */
  bookmark(): string;
  /** Called when pumping begins. `fail` ends the stream with an error; the result is called at its end. */
  started(fail: (error: unknown) => void): () => void;
}

/** A subscription that has been accepted. Whoever gets one must pump it or close it. */
export class ResultStream {
  readonly #source: Source;
  readonly #hooks: StreamHooks;
  #poller: Poller<object> | undefined;
  /** Set while an event is being rendered, or the client is catching up. */
  #held: Promise<void> | undefined;
  #closed = false;
  #end: ((failure: unknown) => void) | undefined;

  constructor(source: Source, hooks: StreamHooks) {
    this.#source = source;
    this.#hooks = hooks;
  }

  get bookmark(): string {
    return this.#hooks.bookmark();
  }

  get forPlugins(): Source['forPlugins'] {
    return this.#source.forPlugins;
  }

  /**
   * Sends each result until the stream ends or is closed, and resolves to the error that ended it, if one did.
   * The next event is not taken before the last one has been accepted, so a slow reader builds up no backlog.
   */
  async pump(send: Send): Promise<GraphQLError | undefined> {
    if (this.#closed) return undefined;
    let finish: (() => void) | undefined;
    const failure = await new Promise((resolve) => {
      this.#end = resolve;
      finish = this.#hooks.started((error) => this.close(error));
      this.#poller = this.#source.events.start(() => this.#flow(send));
      this.#flow(send);
    }).catch((error: unknown) => error);
    this.close();
    this.#poller?.stop();
    finish?.();
    return failure === undefined ? undefined : this.#hooks.mask(failure);
  }

  close(failure?: unknown): void {
    if (!this.#closed) this.#source.end?.().catch(this.#hooks.mask);
    this.#closed = true;
    this.#end?.(failure);
  }

  #flow(send: Send): void {
    try {
      while (!this.#held && !this.#closed) {
        const event = this.#poller?.poll();
        if (event === undefined) break;
        if (event === END) this.close();
        else this.#deliver(this.#source.render(event), send);
      }
    } catch (error) {
      this.close(error);
    }
  }

  #deliver(json: ReturnType<Render>, send: Send): void {
    const waiting =
      typeof json === 'string' ? send(json) : json.then((text) => (this.#closed ? undefined : send(text)));
    this.#held = waiting?.then(
      () => {
        this.#held = undefined;
        this.#flow(send);
      },
      (error: unknown) => this.close(error),
    );
  }
}

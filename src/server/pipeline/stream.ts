import type { GraphQLError } from 'graphql';

/** An event's result as JSON text. */
export type Render = (event: object) => string | Promise<string>;

/** Writes one result, and returns a promise only when the client must first catch up. */
export type Send = (json: string) => Promise<void> | undefined;

export interface StreamHooks {
  render: Render;
  mask(error: unknown): GraphQLError;
  /** Called when pumping begins. `fail` ends the stream with an error; the result is called at its end. */
  started(fail: (error: unknown) => void): () => void;
}

/** A subscription that has been accepted. It holds nothing until it is pumped. */
export class ResultStream {
  readonly #events: AsyncIterator<object>;
  readonly #hooks: StreamHooks;
  #failure: unknown;

  constructor(events: AsyncIterator<object>, hooks: StreamHooks) {
    this.#events = events;
    this.#hooks = hooks;
  }

  /**
   * Sends each result until the stream ends or is closed, and resolves to the error that ended it, if one did.
   * The next event is not taken before the last one has been accepted, so a slow reader builds up no backlog.
   */
  async pump(send: Send): Promise<GraphQLError | undefined> {
    let finish: (() => void) | undefined;
    try {
      finish = this.#hooks.started((error) => {
        this.#failure = error;
        this.close();
      });
      for (let next = await this.#events.next(); !next.done; next = await this.#events.next()) {
        const json = this.#hooks.render(next.value);
        const caughtUp = send(typeof json === 'string' ? json : await json);
        if (caughtUp) await caughtUp;
      }
    } catch (error) {
      this.#failure = error;
    }
    this.close();
    finish?.();
    return this.#failure === undefined ? undefined : this.#hooks.mask(this.#failure);
  }

  close(): void {
    void this.#events.return?.();
  }
}

const MAX_SHAPES_PER_EVENT = 32;

/** Each event's results, by what was asked of it. An entry goes when the feeds let go of its event. */
const rendered = new WeakMap<object, Map<Render, ReturnType<Render>>>();

/** Runs `render` once for an event, however many subscribers ask. They must all be allowed the same answer. */
export function renderOnce(render: Render): Render {
  return (event) => {
    let results = rendered.get(event);
    let json = results?.get(render);
    if (json !== undefined) return json;
    if (!results) {
      results = new Map();
      rendered.set(event, results);
    }
    json = render(event);
    if (results.size < MAX_SHAPES_PER_EVENT) results.set(render, json);
    return json;
  };
}

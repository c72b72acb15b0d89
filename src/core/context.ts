import type { Game } from '../engine/game.ts';

/** Who sent an operation, as the transport saw it. Nothing here has been checked. */
export interface Caller {
  /** The Authorization header, or its twin in a socket's `connectionParams`. */
  authorization: string | undefined;
  /** Whom its requests count against. */
  address: string;
}

/** Made for each operation, and afresh for each event of a subscription, so what it remembers is never stale. */
export class Context {
  readonly game: Game;
  readonly caller: Caller;
  #remembered: Map<string, unknown> | undefined;

  constructor(game: Game, caller: Caller) {
    this.game = game;
    this.caller = caller;
  }

  /** What `make` gave the first time that this operation asked for `key`. */
  once<T>(key: string, make: () => T): T {
    this.#remembered ??= new Map();
    if (!this.#remembered.has(key)) this.#remembered.set(key, make());
    return this.#remembered.get(key) as T;
  }

  /** After a write, so that the next mutation's result does not show what an earlier one read. */
  forget(): void {
    this.#remembered = undefined;
  }
}

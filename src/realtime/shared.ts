/** Something that many subscribers on a node wait on, and that is kept only while one of them does. */
export abstract class Shared {
  readonly watchers: Set<() => void> = new Set();

  abstract stop(): void;

  protected wakeAll(): void {
    for (const wake of this.watchers) wake();
  }
}

export class SharedPool<S extends Shared> {
  readonly #open = new Map<string, S>();

  get size(): number {
    return this.#open.size;
  }

  join(key: string, wake: () => void, create: () => S): { shared: S; leave: () => void } {
    const shared = this.#open.get(key) ?? create();
    this.#open.set(key, shared);
    shared.watchers.add(wake);
    const leave = (): void => {
      if (!shared.watchers.delete(wake) || shared.watchers.size > 0) return;
      shared.stop();
      this.#open.delete(key);
    };
    return { shared, leave };
  }
}

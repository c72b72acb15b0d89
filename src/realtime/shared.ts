/** Something that many subscribers on a node wait on, and that is kept only while one of them does. */
export abstract class Shared {
  readonly watchers: Set<() => void> = new Set();
  #waking = false;

  abstract stop(): void;

  /** Once the messages in hand have all been heard, so that each watcher takes a burst in one go. */
  protected wakeAll(): void {
    if (this.#waking) return;
    this.#waking = true;
    queueMicrotask(() => {
      this.#waking = false;
      for (const wake of this.watchers) wake();
    });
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

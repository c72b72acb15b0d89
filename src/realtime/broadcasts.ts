import { ApiError } from '../kernel/errors.ts';
import type { Store } from '../store/store.ts';
import { type Polled, polled } from './polled.ts';
import { Shared, SharedPool } from './shared.ts';

const RECENT = 4096;

class Channel extends Shared {
  readonly recent = new Map<number, unknown>();
  heard = 0;
  readonly stop: () => void;

  constructor(store: Store, name: string) {
    super();
    const message = (json: string): void => {
      this.recent.set(++this.heard, JSON.parse(json));
      this.recent.delete(this.heard - RECENT);
      this.wakeAll();
    };
    this.stop = store.subscribe({ name }, { message, connected: () => {} });
  }
}

/** Messages that no log keeps: a listener hears those sent while it and its node are connected. */
export class Broadcasts {
  readonly #store: Store;
  readonly #channels = new SharedPool<Channel>();

  constructor(store: Store) {
    this.#store = store;
  }

  get size(): number {
    return this.#channels.size;
  }

  listen<T>(name: string, isWanted: (message: T) => boolean): Polled<T> {
    return polled((wake) => {
      const { shared: channel, leave } = this.#channels.join(
        name,
        wake,
        () => new Channel(this.#store, name),
      );
      let cursor = channel.heard;
      return {
        poll: () => {
          while (cursor < channel.heard) {
            const message = channel.recent.get(++cursor) as T | undefined;
            if (!message)
              throw new ApiError('EXPIRED', `This reader fell ${RECENT} events behind. Subscribe again.`);
            if (isWanted(message)) return message;
          }
          return undefined;
        },
        stop: leave,
      };
    });
  }
}

import type { Store } from '../store/store.ts';

interface Read {
  size: number;
  hasBegun: boolean;
  result: Promise<unknown>;
}

/** The newest read of each key. By the store, since a subscription and a transaction each have a game of their own. */
const newest = new WeakMap<object, Map<string, Read>>();

/**
 * One read for all who ask a node for `key` together, of the largest `size` among them. Nobody joins a read that has
 * begun, so each sees every commit that any node had acknowledged when they asked. Treat the result as frozen.
 */
export function sharedRead<T>(
  { store }: { store: Store },
  key: string,
  size: number,
  load: (size: number) => Promise<T>,
): Promise<T> {
  const reads = newest.get(store) ?? new Map<string, Read>();
  newest.set(store, reads);
  const last = reads.get(key);
  if (last && !last.hasBegun) {
    last.size = Math.max(last.size, size);
    return last.result as Promise<T>;
  }
  // It fails with the one before it: in an outage, nobody is to wait for two timeouts.
  const result = Promise.resolve(last?.result)
    .then(() => {
      read.hasBegun = true;
      return load(read.size);
    })
    .finally(() => reads.get(key) === read && reads.delete(key));
  const read: Read = { size, hasBegun: false, result };
  reads.set(key, read);
  return result;
}

import type { Store } from './store.ts';

export const STORE_CALLS = ['read', 'commit', 'index', 'counters', 'tasks', 'ping'] as const;

export type StoreCall = (typeof STORE_CALLS)[number];

/** The same store, which reports how long each call took to succeed or to fail. */
export function timed(store: Store, report: (call: StoreCall, seconds: number) => void): Store {
  // The start is an argument so that it is read first: the embedded store reads before it returns.
  function time<T>(call: StoreCall, start: number, result: Promise<T>): Promise<T> {
    const done = (): void => report(call, (performance.now() - start) / 1000);
    // Beside the caller's own `then` and not before it, so that no answer comes a tick later.
    result.then(done, done);
    return result;
  }
  const now = (): number => performance.now();
  return {
    description: store.description,
    shared: store.shared,
    read: (aggregate, request) => time('read', now(), store.read(aggregate, request)),
    commit: (commit) => time('commit', now(), store.commit(commit)),
    shrink: (aggregate) => time('commit', now(), store.shrink(aggregate)),
    readIndex: (...args) => time('index', now(), store.readIndex(...args)),
    countIndex: (...args) => time('index', now(), store.countIndex(...args)),
    readCounters: (names) => time('counters', now(), store.readCounters(names)),
    claimTasks: (...args) => time('tasks', now(), store.claimTasks(...args)),
    renewLease: (...args) => time('tasks', now(), store.renewLease(...args)),
    settleTask: (...args) => time('tasks', now(), store.settleTask(...args)),
    readTasks: (...args) => time('tasks', now(), store.readTasks(...args)),
    countOverdueTasks: (...args) => time('tasks', now(), store.countOverdueTasks(...args)),
    ping: () => time('ping', now(), store.ping()),
    readVersions: (aggregates) => store.readVersions(aggregates),
    confirm: (...args) => store.confirm(...args),
    listAggregates: (kind) => store.listAggregates(kind),
    listMembers: (...args) => store.listMembers(...args),
    subscribe: (...args) => store.subscribe(...args),
    warnings: () => store.warnings(),
    close: () => store.close(),
  };
}

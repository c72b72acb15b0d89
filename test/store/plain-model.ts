import type { Commit, CommitResult, Range, Write } from '../../src/store/store.ts';

export const byKey = <T>(entries: Iterable<[string, T]>) => [...entries].sort(([a], [b]) => (a < b ? -1 : 1));

class AggregateModel {
  version: string | null = null;
  parts = new Map<string, string>();
  collections: Record<string, Map<string, string>>;
  receipts = new Map<string, string>();

  constructor(collections: string[]) {
    this.collections = Object.fromEntries(collections.map((name) => [name, new Map()]));
  }

  range(collection: string, { after, before, limit, reverse }: Range) {
    const items = byKey(this.collections[collection]).filter(
      ([key]) => (after === undefined || key > after) && (before === undefined || key < before),
    );
    return (reverse ? items.reverse() : items).slice(0, limit);
  }
}

/** The store's contract, one write at a time and as plainly as it can be put. */
export class Model {
  aggregates: Record<string, AggregateModel>;
  index = new Map<string, number>();
  tasks = new Map<string, string>();
  counters: Record<string, number> = {};
  #collections: string[];

  constructor(aggregates: string[], collections: string[]) {
    this.#collections = collections;
    this.aggregates = Object.fromEntries(aggregates.map((name) => [name, new AggregateModel(collections)]));
  }

  commit({ aggregate, expected, version, receipt, writes }: Commit): CommitResult {
    const earlier = this.aggregates[aggregate].receipts.get(receipt.key);
    if (earlier !== undefined) return { status: 'repeated', receipt: earlier };
    if (this.aggregates[aggregate].version !== expected) return { status: 'conflict' };
    this.aggregates[aggregate].version = version;
    for (const write of writes) this.apply(aggregate, version, write);
    const exists = this.aggregates[aggregate].version !== null;
    if (!exists) this.aggregates[aggregate] = new AggregateModel(this.#collections);
    if (exists || receipt.ttlMs !== null) this.aggregates[aggregate].receipts.set(receipt.key, receipt.value);
    return { status: 'committed' };
  }

  apply(aggregate: string, version: string, write: Write) {
    const state = this.aggregates[aggregate];
    const set = <T>(map: Map<string, T>, key: string, value: T | null) =>
      value === null ? map.delete(key) : map.set(key, value);
    switch (write.op) {
      case 'part':
        if (write.value !== null) state.version = version;
        return set(state.parts, write.name, write.value);
      case 'put':
        return state.collections[write.collection].set(write.key, write.value);
      case 'delete':
        return state.collections[write.collection].delete(write.key);
      case 'increment': {
        const items = state.collections[write.collection];
        const sum = Number(items.get(write.key) ?? 0) + write.by;
        return set(items, write.key, sum === 0 ? null : String(sum));
      }
      case 'clear':
        return state.collections[write.collection].clear();
      case 'trim':
        return state
          .range(write.collection, write)
          .map(([key]) => state.collections[write.collection].delete(key));
      case 'drop':
        return [...state.collections[write.collection].keys()]
          .filter((key) => key <= write.through)
          .map((key) => state.collections[write.collection].delete(key));
      case 'index':
        return set(this.index, write.member, write.score);
      case 'schedule':
        return this.tasks.set(`${aggregate}/${write.name}`, write.payload);
      case 'cancel':
        return this.tasks.delete(`${aggregate}/${write.name}`);
      case 'counter':
        return Object.assign(this.counters, { [write.name]: (this.counters[write.name] ?? 0) + write.by });
      default:
        return Object.assign(state, new AggregateModel(this.#collections));
    }
  }
}

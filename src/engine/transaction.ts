import { numberKey, randomId } from '../kernel/ids.ts';
import { CHANGES } from '../realtime/live-lists.ts';
import { encodeEntry, type Log, type Timed } from '../realtime/log.ts';
import type { Snapshot, Store, Write } from '../store/store.ts';
import { type Collection, type ItemAddress, logHeads, type Part, View } from './view.ts';

/** A kind of durable, timed work on an aggregate. An aggregate has one task of a kind, or one for each `key`. */
export interface Task<Payload> {
  readonly kind: string;
  /** Never set: it carries the type. */
  readonly of?: Payload;
}

/** Another node changed the aggregate while a command was reading it. The command starts again. */
export class Conflict extends Error {}

const taskName = (task: Task<unknown>, key?: string): string => (key ? `${task.kind}/${key}` : task.kind);

/**
 * A view that collects one commit. `part` and `get` see what has been set, put or removed here;
 * `range`, `count` and `entries` do not, and nothing sees an increment, until the commit.
 */
export class Transaction extends View {
  readonly now: number;
  /** The `idempotencyKey` of the mutation behind this commit, for its events. */
  readonly idempotencyKey: string | undefined;
  readonly version: string = randomId(12);

  readonly #writes: Write[] = [];
  readonly #changedParts = new Set<string>();
  readonly #subjects = new Set<string>();
  readonly #cleared = new Set<string>();
  #erased = false;
  #open = true;

  constructor(
    store: Store,
    aggregate: string,
    snapshot: Snapshot,
    prefetched: readonly ItemAddress[],
    now: number,
    idempotencyKey: string | undefined,
  ) {
    super(store, aggregate, snapshot, prefetched);
    this.now = now;
    this.idempotencyKey = idempotencyKey;
  }

  override async get<T>(collection: Collection<T>, key: string): Promise<T | undefined> {
    const emptied = this.#open && (this.#erased || this.#cleared.has(collection.name));
    return emptied ? this.peek(collection, key) : super.get(collection, key);
  }

  /** Undefined removes the part. */
  set<T>(part: Part<T>, value: NoInfer<T> | undefined): void {
    this.parts.set(part.name, value);
    this.#changedParts.add(part.name);
  }

  put<T>(collection: Collection<T>, key: string, value: NoInfer<T>): void {
    this.items.set(`${collection.name} ${key}`, value);
    this.#writes.push({ op: 'put', collection: collection.name, key, value: JSON.stringify(value) });
  }

  delete(collection: Collection<unknown>, key: string): void {
    this.items.set(`${collection.name} ${key}`, undefined);
    this.#writes.push({ op: 'delete', collection: collection.name, key });
  }

  /** An item that reaches 0 is removed. */
  increment(collection: Collection<number>, key: string, by: number): void {
    this.#writes.push({ op: 'increment', collection: collection.name, key, by });
  }

  /** Empties a collection, or a log that has had its final entry. */
  clear(collection: Collection<unknown>): void {
    for (const address of this.items.keys()) {
      if (address.startsWith(`${collection.name} `)) this.items.set(address, undefined);
    }
    this.#cleared.add(collection.name);
    this.#writes.push({ op: 'clear', collection: collection.name });
  }

  /** Removes all parts, collections, logs and receipts, but not tasks or index entries. */
  erase(): void {
    this.snapshot = { ...this.snapshot, parts: new Map() };
    this.parts.clear();
    this.items.clear();
    this.#changedParts.clear();
    this.#erased = true;
    this.#writes.push({ op: 'erase' });
  }

  /** Adds an entry, made from its number, and tells its followers. A final entry ends their feeds. */
  append<T extends Timed>(log: Log<T>, make: (number: number) => T, final: boolean = false): T {
    const head = this.head(log);
    const mark = { number: head.number + 1, stamp: this.version };
    // Spelt out: V8 is slow to extend an object that begins with a spread.
    const entry = {
      number: mark.number,
      stamp: mark.stamp,
      previous: head.stamp,
      final,
      value: make(mark.number),
    };
    const { key, value, message } = encodeEntry(entry);
    this.#writes.push(
      { op: 'put', collection: log.name, key, value },
      { op: 'publish', name: log.name, message },
    );
    if (log.keep && mark.number > log.keep) {
      this.#writes.push({ op: 'delete', collection: log.name, key: numberKey(mark.number - log.keep) });
    }
    const heads = { ...this.part(logHeads) };
    if (final) delete heads[log.name];
    else heads[log.name] = mark;
    this.set(logHeads, heads);
    return entry.value;
  }

  /** Places a member in a world-wide index, lowest score first. Null removes it. */
  index(index: string, member: string, score: number | null): void {
    this.#writes.push({ op: 'index', index, member, score });
  }

  addToCounter(name: string, by: number): void {
    this.#writes.push({ op: 'counter', name, by });
  }

  /** Replaces the task of that kind and key, even one that is running. */
  schedule<P>(task: Task<P>, payload: NoInfer<P>, afterMs: number, key?: string): void {
    const name = taskName(task, key);
    const delay = Math.max(0, Math.ceil(afterMs));
    this.#writes.push({ op: 'schedule', name, payload: JSON.stringify(payload ?? null), afterMs: delay });
  }

  cancel(task: Task<unknown>, key?: string): void {
    this.#writes.push({ op: 'cancel', name: taskName(task, key) });
  }

  /** Sends a value to every node's `broadcasts.listen(name)`. */
  broadcast(name: string, value: object): void {
    this.#writes.push({ op: 'publish', name, message: JSON.stringify(value), broadcast: true });
  }

  /** Wakes the listeners of one of this aggregate's topics. */
  notify(name: string): void {
    this.#writes.push({ op: 'publish', name, message: '' });
  }

  /** Tells the live lists that depend on `subject` to look again. */
  touch(subject: string): void {
    this.#subjects.add(subject);
  }

  /** Ends the transaction, which goes on as a view of the state after it. */
  finish(): Write[] {
    this.#open = false;
    for (const write of this.#writes) {
      if (write.op === 'increment') this.items.delete(`${write.collection} ${write.key}`);
    }
    for (const name of this.#changedParts) {
      const value = this.parts.get(name);
      this.#writes.push({ op: 'part', name, value: value === undefined ? null : JSON.stringify(value) });
    }
    for (const message of this.#subjects) {
      this.#writes.push({ op: 'publish', name: CHANGES, message, broadcast: true });
    }
    return this.#writes;
  }

  protected override check(later: Snapshot): void {
    if (this.#open && later.version !== this.snapshot.version) throw new Conflict();
  }
}

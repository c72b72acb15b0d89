import { numberKey, randomId } from '../kernel/ids.ts';
import { logged } from '../realtime/cursors.ts';
import { CHANGES } from '../realtime/live-lists.ts';
import { decodeEntry, encodeEntry, type Log, type Logged, selectAfter, type Timed } from '../realtime/log.ts';
import type { Item, Snapshot, Write } from '../store/store.ts';
import { checkCanExist } from './aggregate-kinds.ts';
import { Conflict } from './conflict.ts';
import { BATCHED, type Envelope, OUTBOX, RESEND_AFTER_MS, RESEND_BATCHED_AFTER_MS } from './envelope.ts';
import type { Hook, ItemAddress, Message, Task, Transaction } from './game.ts';
import type { Planned } from './slices.ts';
import { type Collection, checkKey, type Index, type Part } from './storage.ts';
import { type Host, LoadedView, logHeads } from './view.ts';

/** The keyed mutation behind a commit. */
export interface Cause {
  key: string;
  /** The player who sent it, if the commit is to another aggregate. */
  caller?: string;
}

export class OpenTransaction extends LoadedView implements Transaction {
  readonly now: number;
  readonly version: string = randomId(12);
  /** Set by the core for a commit that a full store must take. */
  evenIfFull: boolean = false;

  readonly #cause: Cause | undefined;
  readonly #writes: Planned[] = [];
  readonly #changedParts = new Set<Part>();
  readonly #subjects = new Set<string>();
  readonly #cleared = new Set<string>();
  #erased = false;
  #open = true;
  /** Hooks whose reactions are running, or have failed. */
  #reacting = 0;
  readonly #host: Host;

  constructor(
    game: Host,
    aggregate: string,
    snapshot: Snapshot,
    prefetched: readonly ItemAddress[],
    cause: Cause | undefined,
  ) {
    super(game.inTransaction, aggregate, snapshot, prefetched);
    this.#host = game;
    this.now = game.clock();
    this.#cause = cause;
  }

  get idempotencyKey(): string | undefined {
    const { key, caller = this.aggregate } = this.#cause ?? {};
    return caller === this.aggregate ? key : undefined;
  }

  get isErased(): boolean {
    return this.#erased;
  }

  /** Whether the aggregate is there after this commit. Any write but an erasure brings one into being. */
  get exists(): boolean {
    if (this.#changedParts.size > 0) return true;
    return !this.#erased && (this.snapshot.version !== null || this.#writes.length > 0);
  }

  override async get<T>(collection: Collection<T>, key: string): Promise<T | undefined> {
    const emptied = this.#open && (this.#erased || this.#cleared.has(collection.name));
    return emptied ? this.peek(collection, key) : super.get(collection, key);
  }

  set<T>(part: Part<T>, value: NoInfer<T> | undefined): void {
    this.#checkOpen();
    this.game.registry.nameOf(part, 'part');
    this.parts.set(part, value);
    this.#changedParts.add(part);
  }

  put<T>(collection: Collection<T>, key: string, value: NoInfer<T>): void {
    const name = this.nameOf(collection);
    this.write({ op: 'put', collection: name, key: checkKey(key), value: JSON.stringify(value ?? null) });
    this.items.set(`${name} ${key}`, value);
  }

  putMany<T>(
    collection: Collection<T>,
    count: number,
    itemAt: (index: number) => [key: string, value: NoInfer<T>],
  ): void {
    this.#checkOpen();
    const encoded = (index: number): [string, string] => {
      const [key, value] = itemAt(index);
      return [checkKey(key), JSON.stringify(value ?? null)];
    };
    if (count > 0)
      this.#writes.push({ op: 'many', collection: this.nameOf(collection), count, itemAt: encoded });
  }

  delete(collection: Collection, key: string): void {
    const name = this.nameOf(collection);
    this.write({ op: 'delete', collection: name, key: checkKey(key) });
    this.items.set(`${name} ${key}`, undefined);
  }

  increment(collection: Collection<number>, key: string, by: number): void {
    this.write({ op: 'increment', collection: this.nameOf(collection), key: checkKey(key), by });
  }

  clear(collection: Collection | Log): void {
    const name = this.game.registry.nameOf(collection, collection.kind === 'log' ? 'log' : 'collection');
    this.write({ op: 'clear', collection: name });
    const prefix = `${name} `;
    for (const address of this.items.keys()) {
      if (address.startsWith(prefix)) this.items.set(address, undefined);
    }
    this.#cleared.add(name);
  }

  erase(): void {
    this.write({ op: 'erase' });
    this.snapshot = { ...this.snapshot, parts: new Map() };
    this.parts.clear();
    this.items.clear();
    this.#changedParts.clear();
    this.#erased = true;
  }

  append<T extends Timed>(
    log: Log<T>,
    make: (number: number) => NoInfer<T>,
    final: boolean = false,
  ): Logged<T> {
    const head = this.head(log);
    const position = { number: head.number + 1, stamp: this.version };
    // Spelt out: V8 is slow to extend an object that begins with a spread.
    const entry = {
      number: position.number,
      stamp: position.stamp,
      previous: head.stamp,
      final,
      value: make(position.number),
    };
    const { key, value, message } = encodeEntry(entry);
    this.write({ op: 'put', collection: log.name, key, value });
    this.write({ op: 'publish', name: log.name, message });
    if (log.keep && position.number > log.keep) {
      this.write({ op: 'drop', collection: log.name, through: numberKey(position.number - log.keep) });
    }
    const heads = { ...this.part(logHeads) };
    if (final) delete heads[log.name];
    else heads[log.name] = position;
    this.set(logHeads, heads);
    return logged(this.aggregate, log, entry);
  }

  async amend<T extends Timed>(log: Log<T>, change: (entry: T) => NoInfer<T>): Promise<void> {
    const collection = this.game.registry.nameOf(log, 'log');
    for (const item of (await this.select(selectAfter(log, 0, Number.MAX_SAFE_INTEGER))) as Item[]) {
      // Each entry keeps its stamps, which is what lets feeds go on.
      const entry = decodeEntry<T>(item);
      const { key, value } = encodeEntry({ ...entry, value: change(entry.value) });
      this.write({ op: 'put', collection, key, value });
    }
  }

  index(index: Index, score: number | null): void {
    this.write({ op: 'index', index: this.game.registry.nameOf(index, 'index'), member: this.id, score });
  }

  touch(subject: string): void {
    this.#checkOpen();
    this.#subjects.add(subject);
  }

  schedule<P>(task: Task<P>, payload: NoInfer<P>, afterMs: number, key?: string): void {
    const name = this.#taskName(task, key);
    const delay = Math.max(0, Math.ceil(afterMs));
    this.write({ op: 'schedule', name, payload: JSON.stringify(payload ?? null), afterMs: delay });
  }

  cancel(task: Task, key?: string): void {
    this.write({ op: 'cancel', name: this.#taskName(task, key) });
  }

  /** Removes the task that this commit is the work of, unless the commit schedules it again. */
  complete(name: string): void {
    if (this.exists || this.#erased) this.#writes.unshift({ op: 'cancel', name });
  }

  send<P>(message: Message<P>, id: string, payload: NoInfer<P>): void {
    this.#post(OUTBOX, RESEND_AFTER_MS, message, id, payload);
  }

  /** For the core: as `send`, but nobody waits for it, and its handler gets many items at once. */
  sendBatched<Item>(message: Message<Item[]>, id: string, item: Item): void {
    this.#post(BATCHED, RESEND_BATCHED_AFTER_MS, message, id, item);
  }

  #post(prefix: string, afterMs: number, message: Message, id: string, payload: unknown): void {
    this.game.registry.nameOf(message.to, 'aggregate');
    const to = message.to(id);
    checkCanExist(to);
    const envelope: Envelope = {
      kind: this.game.registry.nameOf(message, 'message'),
      to,
      payload: payload ?? null,
      sentAt: this.now,
      idempotencyKey: to === this.#cause?.caller ? this.#cause.key : undefined,
    };
    const name = `${prefix}${this.version}.${numberKey(this.#writes.length)}`;
    this.write({ op: 'schedule', name, payload: JSON.stringify(envelope), afterMs });
  }

  trigger<Facts>(hook: Hook<Facts>, facts: NoInfer<Facts>): Promise<void> {
    const reactions = this.game.registry.reactionsTo(hook);
    if (reactions.length === 0) return Promise.resolve();
    const react = async (): Promise<void> => {
      this.#reacting++;
      for (const reaction of reactions) await reaction.decide?.(this, facts);
      this.#reacting--;
    };
    const reacted = react();
    // If nobody awaits it, `finish` says so.
    reacted.catch(() => {});
    return reacted;
  }

  /** For the core, whose counters and topics features do not reach directly. */
  write(write: Write): void {
    this.#checkOpen();
    this.#writes.push(write);
  }

  /** Ends the transaction, which goes on as a view of the state after it. */
  finish(): Planned[] {
    this.#open = false;
    this.game = this.#host;
    if (this.#reacting > 0)
      throw new Error('A reaction to a hook has not finished. Is the `await` before `tx.trigger` missing?');
    for (const write of this.#writes) {
      if (write.op === 'increment') this.items.delete(`${write.collection} ${write.key}`);
    }
    for (const part of this.#changedParts) {
      const value = this.parts.get(part);
      this.#writes.push({
        op: 'part',
        name: part.name,
        value: value === undefined ? null : JSON.stringify(value),
      });
    }
    for (const message of this.#subjects) {
      this.#writes.push({ op: 'publish', name: CHANGES, message, broadcast: true });
    }
    return this.#writes;
  }

  protected override check(later: Snapshot): void {
    if (this.#open && later.version !== this.snapshot.version) throw new Conflict();
  }

  #checkOpen(): void {
    if (!this.#open)
      throw new Error('This transaction is over, so a write would be lost. Is an `await` missing?');
  }

  #taskName(task: Task, key: string | undefined): string {
    const name = this.game.registry.nameOf(task, 'task');
    return key ? `${name}/${checkKey(key)}` : name;
  }
}

/** Every transaction is one. The core needs what the public type leaves out. */
export function opened(tx: Transaction): OpenTransaction {
  return tx as OpenTransaction;
}

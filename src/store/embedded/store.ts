import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { unavailable } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import { windowOf } from '../../kernel/windows.ts';
import { Audience } from '../audience.ts';
import { netChanges } from '../changes.ts';
import { Deadlines } from '../deadlines.ts';
import { halfRestored } from '../format.ts';
import type { EmbeddedSettings } from '../settings.ts';
import type {
  ClaimedTasks,
  Commit,
  CommitResult,
  IndexEntry,
  IndexPage,
  LeasedTask,
  Listener,
  PendingTask,
  ReadRequest,
  Snapshot,
  Store,
  TaskAddress,
  Topic,
} from '../store.ts';
import { listAggregates, readAggregate, shrinkAggregate, versionOf } from './aggregates.ts';
import { applyCommit } from './commit.ts';
import type { Database } from './database.ts';
import { EMBEDDED_FORMAT, openDatabase } from './format.ts';
import { countIndex, listMembers, readIndex } from './indexes.ts';
import { COUNTERS, FORMAT } from './keys.ts';
import { lock } from './lock.ts';
import { countOverdueTasks, leaseTasks, nextTaskInMs, readTasks, renewLease, settleTask } from './tasks.ts';

/** A commit that could not be sliced gets this much longer for each thousand writes. */
const EXTRA_MS_PER_THOUSAND_WRITES = 50;

const LISTED_AT_ONCE = 50;
const MEMBERS_AT_ONCE = 1000;

export function openEmbeddedStore({ directory, aheadMs }: EmbeddedSettings, log: Logger): Promise<Store> {
  return openDatabase(directory, async (format, database) => {
    if (format?.restoring) throw halfRestored(directory);
    if (!format) {
      await database.write(() => {
        if (database.get(FORMAT) === null) database.set(FORMAT, JSON.stringify(EMBEDDED_FORMAT));
      });
    }
    if (aheadMs) database.now = () => Date.now() + aheadMs();
    const unlock = await lock(database);
    // Format 1 is laid out the same. The number keeps an older release from what it would misread.
    if (format && format.version < EMBEDDED_FORMAT.version) {
      await database
        .write(() => database.set(FORMAT, JSON.stringify(EMBEDDED_FORMAT)))
        .catch((error: unknown) => {
          unlock();
          throw error;
        });
    }
    return new EmbeddedStore(database, unlock, log);
  });
}

class EmbeddedStore implements Store {
  readonly description: string;
  readonly #database: Database;
  readonly #unlock: () => void;
  readonly #log: Logger;
  readonly #deadlines = new Deadlines((error) => error);
  readonly #audiences = new Map<string, Audience>();
  /** In memory: one process sees every hit, and a restart may forget them. */
  readonly #windows = new LRUCache<string, { count: number; endsAt: number }>({ max: 100_000 });
  #closing: Promise<void> | undefined;

  constructor(database: Database, unlock: () => void, log: Logger) {
    this.description = database.description;
    this.#database = database;
    this.#unlock = unlock;
    this.#log = log;
  }

  async read(aggregate: string, request: ReadRequest): Promise<Snapshot> {
    const snapshot = readAggregate(this.#open(), aggregate, request);
    if (request.hit) snapshot.hits = this.#hit(`${aggregate}\0${request.hit.name}`, request.hit);
    return snapshot;
  }

  async readVersions(aggregates: readonly string[]): Promise<Map<string, string | null>> {
    const database = this.#open();
    return new Map(aggregates.map((aggregate) => [aggregate, versionOf(database, aggregate)]));
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const database = this.#open();
    const changes = netChanges(commit.writes);
    const written = database.write(() => applyCommit(database, commit, changes));
    // Inside the deadline, so that a commit that lands late is still published.
    const published = written.then((result) => {
      if (result.status !== 'committed') return result;
      for (const effect of changes.effects) {
        if (effect.op !== 'publish') continue;
        const topic = topicId(effect.broadcast ? undefined : commit.aggregate, effect.name);
        this.#audiences.get(topic)?.deliver(effect.message);
      }
      return result;
    });
    return this.#deadlines.limit(
      published,
      Math.floor(commit.writes.length / 1000) * EXTRA_MS_PER_THOUSAND_WRITES,
    );
  }

  async shrink(aggregate: string): Promise<boolean> {
    const database = this.#open();
    return this.#deadlines.limit(database.write(() => shrinkAggregate(database, aggregate)));
  }

  async *listAggregates(kind: string): AsyncIterable<string[]> {
    for (let after: string | undefined = `${kind}:`; after; ) {
      const names = listAggregates(this.#open(), kind, after, LISTED_AT_ONCE);
      after = names[LISTED_AT_ONCE - 1];
      yield names;
      // Reads here never wait, so a caller that only reads would keep every request out.
      await setImmediate();
    }
  }

  async readIndex(index: string, page: IndexPage): Promise<IndexEntry[]> {
    return readIndex(this.#open(), index, page);
  }

  async countIndex(index: string, below?: number): Promise<number> {
    return countIndex(this.#open(), index, below);
  }

  async *listMembers(index: string, prefix: string): AsyncIterable<string[]> {
    let after: string | undefined;
    do {
      const members = listMembers(this.#open(), index, { prefix, after, limit: MEMBERS_AT_ONCE });
      after = members[MEMBERS_AT_ONCE - 1];
      yield members;
      await setImmediate();
    } while (after);
  }

  async readCounters(names?: readonly string[]): Promise<Record<string, number>> {
    const database = this.#open();
    const found = names?.map((name) => [name, database.get(COUNTERS + name)]) ?? [...database.scan(COUNTERS)];
    return Object.fromEntries(
      found.flatMap(([name, value]) => (value === null ? [] : [[name, Number(value)]])),
    );
  }

  async claimTasks(limit: number, leaseMs: number): Promise<ClaimedTasks> {
    const database = this.#open();
    // An idle poll should not touch the disk.
    const nextInMs = nextTaskInMs(database);
    if (nextInMs !== 0) return { tasks: [], nextInMs };
    const claim = () => ({ tasks: leaseTasks(database, limit, leaseMs), nextInMs: nextTaskInMs(database) });
    return this.#deadlines.limit(database.write(claim));
  }

  async renewLease(task: LeasedTask, leaseMs: number): Promise<void> {
    const database = this.#open();
    return this.#deadlines.limit(database.write(() => renewLease(database, task, leaseMs)));
  }

  async readTasks(aggregate: string, prefix: string, limit: number): Promise<PendingTask[]> {
    return readTasks(this.#open(), aggregate, prefix, limit);
  }

  async settleTask(task: TaskAddress, retryAfterMs?: number): Promise<void> {
    const database = this.#open();
    return this.#deadlines.limit(database.write(() => settleTask(database, task, retryAfterMs)));
  }

  async countOverdueTasks(lateMs: number): Promise<number> {
    return countOverdueTasks(this.#open(), lateMs);
  }

  subscribe({ aggregate, name }: Topic, listener: Listener): () => void {
    const topic = topicId(aggregate, name);
    let audience = this.#audiences.get(topic);
    if (!audience) {
      audience = new Audience(this.#log);
      audience.connected();
      this.#audiences.set(topic, audience);
    }
    return audience.join(listener, () => this.#audiences.delete(topic));
  }

  /** Nothing is readable before it is on disk. */
  async confirm(): Promise<boolean> {
    return true;
  }

  async ping(): Promise<void> {
    this.#open();
  }

  async warnings(): Promise<string[]> {
    return [];
  }

  close(): Promise<void> {
    this.#closing ??= this.#database.close().finally(() => {
      this.#deadlines.close();
      this.#unlock();
    });
    return this.#closing;
  }

  #open(): Database {
    if (this.#closing) throw unavailable(new Error('The store is closed.'));
    return this.#database;
  }

  #hit(name: string, { windowMs, prolongs }: NonNullable<ReadRequest['hit']>): Snapshot['hits'] {
    const now = Date.now();
    const window = windowOf(this.#windows, name, now, windowMs);
    if (prolongs && window.count > 0) window.endsAt += windowMs;
    return { count: ++window.count, resetsInMs: window.endsAt - now };
  }
}

function topicId(aggregate: string | undefined, name: string): string {
  return `${aggregate ?? ''}\0${name}`;
}

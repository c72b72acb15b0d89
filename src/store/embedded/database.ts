import { mkdirSync } from 'node:fs';
import { open, type RootDatabase, type Transaction } from 'lmdb';
import { UsageError, unavailable } from '../../kernel/errors.ts';
import { claimProcessId, listsProcessId } from './process-id.ts';

export interface Scan {
  /** Bounds on what follows the prefix, both exclusive. */
  after?: string;
  before?: string;
  limit?: number;
  reverse?: boolean;
  transaction?: Transaction;
}

/** Ordered text keys over lmdb. Inside `write`, reads see that transaction's own changes. */
export class Database {
  readonly directory: string;
  readonly description: string;
  /** The store's clock, by which tasks come due and receipts expire. */
  now: () => number = () => Date.now();
  readonly #lmdb: RootDatabase<string, Buffer>;
  /** The view of a backup that was killed would keep every page from being used again. */
  readonly #readerCheck: NodeJS.Timeout;

  constructor(directory: string) {
    this.directory = directory;
    this.description = `the embedded store in ${directory}`;
    try {
      mkdirSync(directory, { recursive: true, mode: 0o700 });
      this.#lmdb = open({
        path: directory,
        // Otherwise a name with a dot is taken for a file.
        noSubdir: false,
        keyEncoding: 'binary',
        encoding: 'string',
        // Otherwise a commit is visible, and its promise resolved, before it is on disk.
        overlappingSync: false,
        // Otherwise a full disk also rejects a promise of lmdb's own, which ends the process.
        eventTurnBatching: false,
      });
    } catch (error) {
      throw new UsageError(
        `Cannot keep data in ${directory} (${(error as Error).message}). Set DATA_DIR to a folder that you can write to.`,
      );
    }
    this.#readerCheck = setInterval(() => this.#lmdb.readerCheck(), 60_000).unref();
  }

  /** Call it before the first read. It says whether readers of an earlier process with this id are left. */
  claimProcessId(): { leftovers: boolean } {
    const leftovers = listsProcessId(this.#lmdb);
    claimProcessId(this.#lmdb, this.directory);
    return { leftovers };
  }

  get(key: string, transaction?: Transaction): string | null {
    return this.#lmdb.get(bytes(key), transaction && { transaction }) ?? null;
  }

  /** Entries whose keys start with `prefix`, without it. */
  scan(prefix: string, scan: Scan = {}): Iterable<[key: string, value: string]> {
    if (scan.limit === 0) return [];
    return this.#lmdb
      .getRange(bounds(prefix, scan))
      .map(({ key, value }) => [key.toString('latin1', prefix.length), value]);
  }

  count(prefix: string, scan: Scan): number {
    return this.#lmdb.getCount(bounds(prefix, scan));
  }

  /** Only inside `write`. A value of null removes the key. */
  set(key: string, value: string | null): void {
    if (value === null) this.#lmdb.removeSync(bytes(key));
    else this.#lmdb.putSync(bytes(key), value);
  }

  /** Only inside `write`. A number that reaches 0 goes. */
  add(key: string, by: number): void {
    if (by === 0) return;
    const sum = Number(this.get(key)) + by;
    this.set(key, sum === 0 ? null : String(sum));
  }

  /** Only inside `write`. It returns how many keys it removed. */
  clear(prefix: string, limit?: number): number {
    const keys = [...this.#lmdb.getKeys(bounds(prefix, { limit }))];
    for (const key of keys) this.#lmdb.removeSync(key);
    return keys.length;
  }

  /** Runs `change` whole or not at all, and resolves once it is on disk. Those that wait together share a sync. */
  async write<T>(change: () => T): Promise<T> {
    try {
      // Only a child transaction is rolled back by a throw.
      return await this.#lmdb.childTransaction(change);
    } catch (error) {
      const { commitError } = error as { commitError?: Promise<never> };
      if (!commitError) throw error;
      throw unavailable(await commitError.catch((cause: unknown) => cause));
    }
  }

  /** A view that stays as it is until its `done()`. */
  freeze(): Transaction {
    return this.#lmdb.useReadTransaction();
  }

  close(): Promise<void> {
    clearInterval(this.#readerCheck);
    return this.#lmdb.close();
  }
}

function bytes(key: string): Buffer {
  return Buffer.from(key, 'latin1');
}

function bounds(prefix: string, { after, before, limit, reverse, transaction }: Scan) {
  const low = bytes(prefix + (after ?? ''));
  const high = bytes(prefix + (before ?? '\xff'));
  const shared = { limit, transaction };
  return reverse
    ? { ...shared, reverse, start: high, exclusiveStart: true, end: low, inclusiveEnd: after === undefined }
    : { ...shared, start: low, exclusiveStart: after !== undefined, end: high };
}

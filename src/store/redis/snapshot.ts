import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { unavailable } from '../../kernel/errors.ts';
import { type Connection, UNHURRIED_MS } from './connection.ts';
import { sumCounters } from './counters.ts';
import type { Keyspace, Partition } from './keys.ts';

/** What a script returns in place of a write while a snapshot begins. */
const PAUSED = -1;
/** The longest that writes wait, should a backup die as it begins. */
const PAUSE_MS = 1000;
const LOOK_AGAIN_MS = 5;

/** How long servers keep a snapshot for a backup that has died. */
const LEASE_MS = 30_000;
const RENEW_EVERY_MS = 3000;
/** Long enough to outlast such a snapshot. */
const PATIENCE_MS = LEASE_MS + 10_000;

export const LAPSED = 'Redis gave up its snapshot, after a break of 30 s, a failover or a moved slot';

/** Sends a write, and again for as long as a snapshot that is beginning holds it back. */
export async function pastPause(send: () => Promise<unknown>): Promise<unknown> {
  for (let waited = 0; waited <= PAUSE_MS + 500; waited += LOOK_AGAIN_MS) {
    const reply = await send();
    if (reply !== PAUSED) return reply;
    await sleep(LOOK_AGAIN_MS);
  }
  throw unavailable(new Error('A backup that is beginning kept writes waiting.'));
}

/** The whole world as of one moment, which servers keep for a backup: see lua/snapshot.lua. */
export class WorldSnapshot {
  readonly id: string = randomUUID();
  counters: Map<string, number> = new Map();
  readonly #connection: Connection;
  readonly #partitions: readonly Partition[];
  #renewal: NodeJS.Timeout | undefined;

  /** It waits a while for another backup to end. */
  static async take(connection: Connection, keyspace: Keyspace): Promise<WorldSnapshot> {
    for (const started = performance.now(); performance.now() - started < PATIENCE_MS; ) {
      const snapshot = new WorldSnapshot(connection, keyspace);
      let hasBegun = false;
      try {
        hasBegun = await snapshot.#begin();
      } finally {
        if (!hasBegun) await snapshot.end();
      }
      if (hasBegun) return snapshot;
      await sleep(PAUSE_MS);
    }
    throw new Error('another backup of this world is running, or Redis takes over a second to answer');
  }

  private constructor(connection: Connection, keyspace: Keyspace) {
    this.#connection = connection;
    this.#partitions = keyspace.partitions;
  }

  /** The aggregates that have changed since it began, and so all that have gone. A name may come twice. */
  async *changed(): AsyncIterable<string[]> {
    for (const { snapshot } of this.#partitions) {
      let cursor = '0';
      do {
        const [next, fields] = await this.#connection.call(
          (client) => client.hscan(`${snapshot}:versions`, cursor, 'COUNT', 1000),
          UNHURRIED_MS,
        );
        cursor = next;
        yield fields.filter((_, index) => index % 2 === 0);
      } while (cursor !== '0');
    }
  }

  /** Rejects unless every partition has kept it until now. */
  async renew(): Promise<void> {
    if ((await this.#step('renew', LEASE_MS)).includes(null)) throw new Error(LAPSED);
  }

  /** It never fails, since the servers remove what it leaves. */
  async end(): Promise<void> {
    clearInterval(this.#renewal);
    while ((await this.#step('end', 0).catch((): unknown[] => [])).includes(0));
  }

  /**
   * No command reaches all partitions of a cluster at once. So each pauses its writes, and none goes on until
   * all have paused: otherwise the snapshot could hold an effect in one without its cause in another.
   */
  async #begin(): Promise<boolean> {
    // The first settles which of two backups goes on.
    for (const some of [this.#partitions.slice(0, 1), this.#partitions.slice(1)]) {
      if ((await this.#step('pause', PAUSE_MS, some)).includes(null)) return false;
    }
    const shares = await this.#step('begin', LEASE_MS);
    if (shares.includes(null)) return false;
    this.counters = sumCounters(shares);
    this.#renewal = setInterval(() => this.renew().catch(() => {}), RENEW_EVERY_MS).unref();
    return true;
  }

  #step(step: string, lengthMs: number, partitions = this.#partitions): Promise<unknown[]> {
    const input = JSON.stringify([step, this.id, lengthMs]);
    return Promise.all(
      partitions.map(({ snapshot, counters }) =>
        this.#connection.run('backupStep', [snapshot, counters], input, UNHURRIED_MS),
      ),
    );
  }
}

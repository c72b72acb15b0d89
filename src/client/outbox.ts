import { backoffMs } from './backoff.ts';
import type { Client } from './client.ts';
import { TallgrassError } from './errors.ts';
import { RecordEventDocument, type RecordOutcomeFragment } from './generated.ts';
import { isTransient } from './http.ts';
import { newKey } from './keys.ts';
import {
  defaultStorage,
  type OutboxRecord,
  type OutboxStorage,
  readRecords,
  type Stored,
} from './outbox-storage.ts';
import { unwrap } from './refusals.ts';
import { isMarkedSent, markSent } from './sent-marks.ts';

/** For `createOutbox`. */
export interface OutboxOptions {
  /** Whose records these are. They wait for as long as the client's token is not this player's. */
  playerId: string;
  /** Default: `localStorage`, or memory where there is none. */
  storage?: OutboxStorage;
  /** Gets the waiting and the failed records, oldest first: at the start, and on each change. Default: none. */
  onChange?(records: readonly OutboxRecord[]): void;
  /** Called when this outbox has had a record counted. The record is listed until it settles. Default: none. */
  onSent?(outcome: RecordOutcomeFragment, record: OutboxRecord): unknown;
}

/** One player's records of goals, kept until the server has counted them. */
export interface Outbox {
  /** Resolves once the record is stored. Sending begins by itself. */
  add(record: Pick<OutboxRecord, 'goalId' | 'occurredAt' | 'timeZone' | 'label'>): Promise<void>;
  /** Sends now, without waiting for the next retry. Resolves when nothing waits, or nothing more can be sent yet. */
  flush(): Promise<void>;
  /** Removes a failed record. One that waits stays, since it may have been counted. */
  dismiss(key: string): Promise<void>;
  /** Stops sending. The records stay in the storage. */
  close(): void;
}

const WHO_AND_WHEN = '{ me { id } serverInfo { now } }';
const TRIES_ON_SERVER_FAULT = 3;

/** A captive portal gives BAD_RESPONSE, and a player whose session has ended may sign in again. */
function mayPass(error: TallgrassError): boolean {
  return ['BAD_RESPONSE', 'UNAUTHENTICATED'].includes(error.code) || isTransient(error);
}

/** Sends a player's records in order, each until it is counted or refused, beginning with those already stored. */
export function createOutbox(client: Client, options: OutboxOptions): Outbox {
  const { playerId, storage = defaultStorage(), onChange, onSent } = options;
  const prefix = `tallgrass.outbox.${playerId}.`;
  const closing = new AbortController();
  const { signal } = closing;
  const save = async (record: Stored): Promise<unknown> =>
    storage.set(prefix + record.key, JSON.stringify(record));
  let shown: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let serverFaults = 0;
  let adding: Promise<unknown> = Promise.resolve();
  let sending: Promise<void> = Promise.resolve();
  let queued: Promise<void> | undefined;

  async function read(): Promise<Stored[]> {
    const records = await readRecords(storage, prefix);
    const text = JSON.stringify(records);
    if (text !== shown && !signal.aborted) {
      shown = text;
      onChange?.(records);
    }
    return records;
  }

  async function nextWaiting(): Promise<Stored | undefined> {
    return (await read()).find(({ failure }) => !failure);
  }

  async function deliver(record: Stored): Promise<RecordOutcomeFragment> {
    const { token } = client;
    const { me, serverInfo } = await client.request<{ me: { id: string }; serverInfo: { now: string } }>(
      WHO_AND_WHEN,
      {},
      { signal },
    );
    if (record.occurredAt === undefined) {
      // A clock that is wrong still tells how long ago the record was made.
      const age = Math.max(0, Date.now() - record.madeAt);
      record.occurredAt = new Date(Math.max(0, Date.parse(serverInfo.now) - age)).toISOString();
      await save(record);
    }
    if (me.id !== playerId || client.token !== token) {
      throw new TallgrassError('UNAUTHENTICATED', 'The token is not that of the outbox’s player.');
    }
    const { goalId, occurredAt, timeZone, key } = record;
    const variables = { goalId, occurredAt, timeZone, idempotencyKey: key };
    return unwrap((await client.request(RecordEventDocument, variables, { signal })).recordEvent);
  }

  /** Rejects if the record has to wait. */
  async function settle(record: Stored): Promise<void> {
    const name = prefix + record.key;
    if (await isMarkedSent(name)) return void (await storage.delete(name));
    let outcome: RecordOutcomeFragment | undefined;
    try {
      outcome = await deliver(record);
    } catch (error) {
      if (!(error instanceof TallgrassError) || mayPass(error)) throw error;
      const { code, message } = error;
      if (code === 'INTERNAL_SERVER_ERROR' && ++serverFaults < TRIES_ON_SERVER_FAULT) throw error;
      // Without locks, another tab may have fixed its time a moment apart. It has then been counted.
      if (code !== 'IDEMPOTENCY_KEY_REUSED')
        return void (await save({ ...record, failure: { code, message } }));
    }
    try {
      if (outcome) await onSent?.(outcome, record);
    } finally {
      await storage.delete(name);
      await markSent(name, signal);
    }
  }

  async function drain(): Promise<void> {
    for (let record = await nextWaiting(); record && !signal.aborted; record = await nextWaiting()) {
      await settle(record);
      failures = 0;
      serverFaults = 0;
    }
  }

  function flushLater(retryAfter?: number): void {
    if (!signal.aborted) timer ??= setTimeout(flush, backoffMs(failures++, retryAfter));
  }

  function flush(): Promise<void> {
    queued ??= sending.then(async () => {
      queued = undefined;
      clearTimeout(timer);
      timer = undefined;
      try {
        if (!(await nextWaiting())) return;
        // A page served over plain HTTP has no locks. Its tabs may each send, and the keys make that harmless.
        await (globalThis.navigator?.locks?.request(prefix, { signal }, drain) ?? drain());
      } catch (error) {
        flushLater(error instanceof TallgrassError ? error.retryAfter : undefined);
      }
    });
    sending = queued;
    return queued;
  }

  // The tab that added a record sends it, but may be closed first.
  const look = (): void =>
    void nextWaiting().then(
      (record) => record && flushLater(),
      () => flushLater(),
    );
  globalThis.addEventListener?.('storage', look, { signal });
  globalThis.addEventListener?.('online', flush, { signal });
  void flush();

  return {
    add({ goalId, occurredAt, timeZone, label }) {
      const record = { key: newKey(), madeAt: Date.now(), goalId, occurredAt, timeZone, label };
      const added = adding.then(async () => {
        await save({ ...record, place: ((await read()).at(-1)?.place ?? 0) + 1 });
        await read();
        void flush();
      });
      adding = added.catch(() => {});
      return added;
    },
    flush,
    async dismiss(key) {
      if ((await read()).some((record) => record.key === key && record.failure))
        await storage.delete(prefix + key);
      await read();
    },
    close() {
      closing.abort();
      clearTimeout(timer);
    },
  };
}

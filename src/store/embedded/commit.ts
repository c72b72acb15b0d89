import { type Changes, type Effect, wholeMs } from '../changes.ts';
import type { Commit, CommitResult } from '../store.ts';
import { changeAggregate } from './aggregates.ts';
import type { Database } from './database.ts';
import { setIndexEntry } from './indexes.ts';
import { COUNTERS, sectionOf } from './keys.ts';
import { findReceipt, keepReceipt, sweepReceipts } from './receipts.ts';
import { setTask } from './tasks.ts';

/** Runs inside a transaction. Publishing is the caller's, once that is on disk. */
export function applyCommit(database: Database, commit: Commit, changes: Changes): CommitResult {
  const { aggregate, receipt } = commit;
  const earlier = findReceipt(database, aggregate, receipt.key);
  if (earlier !== null) return { status: 'repeated', receipt: earlier };
  if (database.get(sectionOf(aggregate, 'version')) !== commit.expected) return { status: 'conflict' };

  changeAggregate(database, aggregate, commit.version, changes);
  for (const effect of changes.effects) applyEffect(database, aggregate, effect);
  sweepReceipts(database);
  const expiresAt = receipt.ttlMs === null ? null : database.now() + wholeMs(receipt.ttlMs);
  if (expiresAt !== null || changes.exists)
    keepReceipt(database, aggregate, receipt.key, receipt.value, expiresAt);
  return { status: 'committed' };
}

function applyEffect(database: Database, aggregate: string, effect: Effect): void {
  switch (effect.op) {
    case 'index':
      setIndexEntry(database, aggregate, effect);
      break;
    case 'counter':
      addToCounter(database, effect.name, effect.by);
      break;
    case 'schedule': {
      const dueAt = database.now() + wholeMs(effect.afterMs);
      setTask(database, aggregate, effect.name, { payload: effect.payload, dueAt, attempts: 0 });
      break;
    }
    case 'cancel':
      setTask(database, aggregate, effect.name, null);
  }
}

/** A counter stays at 0, as on Redis. */
export function addToCounter(database: Database, name: string, by: number): void {
  database.set(COUNTERS + name, String(Number(database.get(COUNTERS + name)) + by));
}

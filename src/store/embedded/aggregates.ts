import { addTo, type Changes, type CollectionChanges } from '../changes.ts';
import type { ReadRequest, Select, Selected, Snapshot } from '../store.ts';
import { splitOnce } from '../text.ts';
import type { Database } from './database.ts';
import { AGGREGATES, sectionOf } from './keys.ts';
import { findReceipt } from './receipts.ts';

const REMOVED_AT_ONCE = 1000;

/** Consistent because it never yields: lmdb moves its read transaction on only between ticks. */
export function readAggregate(database: Database, aggregate: string, request: ReadRequest): Snapshot {
  const prefix = sectionOf(aggregate, 'part');
  const parts = new Map(request.parts ? undefined : database.scan(prefix));
  for (const name of request.parts ?? []) {
    const value = database.get(prefix + name);
    if (value !== null) parts.set(name, value);
  }
  return {
    version: versionOf(database, aggregate),
    parts,
    selected: request.selects?.map((select) => readSelect(database, aggregate, select)) ?? [],
    receipt: request.receipt === undefined ? null : findReceipt(database, aggregate, request.receipt),
  };
}

export function versionOf(database: Database, aggregate: string): string | null {
  return database.get(sectionOf(aggregate, 'version'));
}

function readSelect(database: Database, aggregate: string, select: Select): Selected {
  if (select.op === 'count') return Number(database.get(sectionOf(aggregate, 'count') + select.collection));
  const prefix = itemsOf(aggregate, select.collection);
  if (select.op === 'get') return database.get(prefix + select.key);
  return [...database.scan(prefix, { ...select, limit: Math.max(0, select.limit) })];
}

/** Up to `limit` names that follow `after`. It skips from one aggregate's first key to the next one's. */
export function listAggregates(database: Database, kind: string, after: string, limit: number): string[] {
  const names: string[] = [];
  while (names.length < limit) {
    const bounds = { after: `${names.at(-1) ?? after}\x01`, before: `${kind};`, limit: 1 };
    const [first] = [...database.scan(AGGREGATES, bounds)];
    if (!first) break;
    names.push(splitOnce(first[0])[0]);
  }
  return names;
}

export function changeAggregate(
  database: Database,
  aggregate: string,
  version: string,
  changes: Changes,
): void {
  if (changes.erase) {
    for (const section of ['version', 'part', 'item', 'count', 'receipt'] as const) {
      database.clear(sectionOf(aggregate, section));
    }
  }
  if (changes.exists) database.set(sectionOf(aggregate, 'version'), version);
  for (const [name, value] of changes.parts) database.set(sectionOf(aggregate, 'part') + name, value);
  for (const [name, collection] of changes.collections)
    changeCollection(database, aggregate, name, collection);
}

/** Runs inside a transaction. False once nothing is left to remove. */
export function shrinkAggregate(database: Database, aggregate: string): boolean {
  return (['item', 'count', 'receipt'] as const).some(
    (section) => database.clear(sectionOf(aggregate, section), REMOVED_AT_ONCE) === REMOVED_AT_ONCE,
  );
}

function changeCollection(
  database: Database,
  aggregate: string,
  name: string,
  { clear, trim, dropThrough, items }: CollectionChanges,
): void {
  const prefix = itemsOf(aggregate, name);
  const count = sectionOf(aggregate, 'count') + name;
  if (clear) {
    database.clear(prefix);
    database.set(count, null);
  }
  let growth = trim ? -database.clear(prefix, trim) : 0;
  if (dropThrough !== undefined) {
    for (const [key] of [...database.scan(prefix, { before: `${dropThrough}\x01` })]) {
      database.set(prefix + key, null);
      growth--;
    }
  }
  for (const [key, change] of items) {
    const before = clear ? null : database.get(prefix + key);
    const after = typeof change === 'number' ? addTo(before, change) : change;
    database.set(prefix + key, after);
    growth += Number(after !== null) - Number(before !== null);
  }
  database.add(count, growth);
}

function itemsOf(aggregate: string, collection: string): string {
  return `${sectionOf(aggregate, 'item')}${collection}\0`;
}

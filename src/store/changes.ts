import type { Write } from './store.ts';

/** The net effect of a commit's writes. It touches no item twice, so a store can check it all, then apply it. */
export interface Changes {
  /** Whether what was stored goes first. */
  erase: boolean;
  /** Whether the aggregate exists afterwards. */
  exists: boolean;
  parts: Map<string, string | null>;
  collections: Map<string, CollectionChanges>;
  /** What reaches beyond the aggregate, in order. */
  effects: Effect[];
}

export interface CollectionChanges {
  clear: boolean;
  /** How many of its items go. */
  trim?: number;
  /** The items up to this key may go. */
  dropThrough?: string;
  /** A new value, null to delete, or a number to add to the stored value. */
  items: Map<string, string | null | number>;
}

export type Effect = Extract<Write, { op: 'index' | 'counter' | 'schedule' | 'cancel' | 'publish' }>;

export function netChanges(writes: readonly Write[]): Changes {
  const changes: Changes = {
    erase: false,
    exists: true,
    parts: new Map(),
    collections: new Map(),
    effects: [],
  };
  for (const write of writes) {
    switch (write.op) {
      case 'part':
        changes.parts.set(write.name, write.value);
        if (write.value !== null) changes.exists = true;
        break;
      case 'put':
        collectionOf(changes, write.collection).items.set(write.key, write.value);
        break;
      case 'delete':
        collectionOf(changes, write.collection).items.set(write.key, null);
        break;
      case 'increment':
        increment(collectionOf(changes, write.collection), write.key, safeInteger(write.by));
        break;
      case 'clear':
        changes.collections.set(write.collection, { clear: true, items: new Map() });
        break;
      case 'trim':
        collectionOf(changes, write.collection).trim = safeInteger(write.limit);
        break;
      case 'drop':
        drop(collectionOf(changes, write.collection), write.through);
        break;
      case 'erase':
        changes.erase = true;
        changes.exists = false;
        changes.parts.clear();
        changes.collections.clear();
        break;
      default:
        if (write.op === 'index') safeInteger(write.score ?? 0);
        if (write.op === 'counter') safeInteger(write.by);
        changes.effects.push(write);
    }
  }
  if (!changes.exists) changes.collections.clear();
  return changes;
}

/** An item's value after an increment. */
export function addTo(value: string | null, by: number): string | null {
  if (value !== null && !/^-?\d+$/.test(value)) throw new RangeError('Cannot increment what is no integer.');
  const sum = safeInteger(safeInteger(Number(value)) + by);
  return sum === 0 ? null : String(sum);
}

/** A span of time as both stores keep it: whole milliseconds, and none in the past. */
export function wholeMs(ms: number): number {
  return safeInteger(Math.max(0, Math.ceil(ms)));
}

function safeInteger(value: number): number {
  if (!Number.isSafeInteger(value)) throw new RangeError(`${value} is not a safe integer.`);
  return value;
}

function collectionOf(changes: Changes, name: string): CollectionChanges {
  let collection = changes.collections.get(name);
  if (!collection) {
    collection = { clear: changes.erase, items: new Map() };
    changes.collections.set(name, collection);
  }
  return collection;
}

function drop(collection: CollectionChanges, through: string): void {
  for (const key of collection.items.keys()) if (key <= through) collection.items.delete(key);
  if (through > (collection.dropThrough ?? '')) collection.dropThrough = through;
}

function increment({ clear, items }: CollectionChanges, key: string, by: number): void {
  const earlier = items.has(key) || clear ? (items.get(key) ?? null) : 0;
  items.set(key, typeof earlier === 'number' ? safeInteger(earlier + by) : addTo(earlier, by));
}

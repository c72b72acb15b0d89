import { LRUCache } from 'lru-cache';
import { MINUTE } from '../kernel/clock.ts';
import type { Commit, Select, Selected, Snapshot } from '../store/store.ts';
import { holdPart } from './hold.ts';

const MOST_CHARACTERS = 16 * 2 ** 20;
const MOST_CHARACTERS_EACH = 64 * 1024;
const MOST_ITEMS = 16;
/** So that memory follows those who are playing, and not all who ever have. */
const KEPT_MS = MINUTE;

/** A wrong guess costs more than a right one saves, so guessing goes on only while most are right. */
const MOST_TRUST = 4;
const TRUST_LOST = 2;

interface Remembered {
  version: string;
  parts: Map<string, string>;
  /** Those that loads have prefetched, by collection and key. */
  items: Map<string, Selected>;
  /** Of the last command, which is the likeliest to be repeated. */
  receiptKey: string | undefined;
  /** Without any, only the version is followed, which is cheap and shows when guesses would be right again. */
  trust: number;
}

const NO_PARTS = new Map<string, string>();

const addressOf = (item: { collection: string; key?: string }): string => `${item.collection} ${item.key}`;

function sizeOf({ parts, items }: Remembered): number {
  let size = 500;
  for (const value of parts.values()) size += 50 + value.length;
  for (const value of items.values()) size += 100 + (typeof value === 'string' ? value.length : 0);
  return size;
}

/**
 * Aggregates as this node last saw them, so that a command can skip its load. It is only a guess, which the commit
 * checks: nothing may be answered from it.
 */
export class Memory {
  readonly #aggregates = new LRUCache<string, Remembered>({
    maxSize: MOST_CHARACTERS,
    maxEntrySize: MOST_CHARACTERS_EACH,
    sizeCalculation: sizeOf,
    ttl: KEPT_MS,
    ttlResolution: 0,
  });
  #sweptAt = 0;

  /** What a load of all parts and these items would probably give. */
  guess(aggregate: string, selects: readonly Select[], receiptKey: string | undefined): Snapshot | undefined {
    const known = this.#aggregates.get(aggregate);
    if (!known || known.trust <= 0 || (receiptKey && receiptKey === known.receiptKey)) return undefined;
    const selected = selects.map((select) => known.items.get(addressOf(select)));
    if (selected.includes(undefined) || known.parts.has(holdPart.name)) return undefined;
    return { version: known.version, parts: known.parts, selected: selected as Selected[], receipt: null };
  }

  /** After a load of all parts and these items. */
  loaded(aggregate: string, selects: readonly Select[], { version, parts, selected }: Snapshot): void {
    if (version === null) {
      this.forget(aggregate);
      return;
    }
    const before = this.#aggregates.peek(aggregate);
    const isSame = before?.version === version;
    const earned = before ? before.trust + (isSame ? 1 : -TRUST_LOST) : 1;
    const trust = Math.max(-MOST_TRUST, Math.min(earned, MOST_TRUST));
    if (before && trust <= 0) {
      Object.assign(before, { version, trust, parts: NO_PARTS });
      before.items.clear();
      return;
    }
    this.forget(aggregate);
    this.#sweep();
    const items = new Map(isSame && before.items.size < MOST_ITEMS ? before.items : undefined);
    for (const [index, select] of selects.entries())
      items.set(addressOf(select), selected[index] as Selected);
    this.#aggregates.set(aggregate, { version, parts, items, receiptKey: before?.receiptKey, trust });
  }

  committed({ aggregate, expected, version, receipt, writes, unread }: Commit): void {
    const before = this.#aggregates.peek(aggregate);
    if (before && before.trust <= 0) {
      before.version = version;
      before.receiptKey = receipt.key;
      return;
    }
    this.forget(aggregate);
    if (before?.version !== expected) return;
    // Views may still be reading the old ones.
    const parts = new Map(before.parts);
    const { items } = before;
    for (const write of writes) {
      if (write.op === 'erase') return;
      if (write.op === 'part') {
        if (write.value === null) parts.delete(write.name);
        else parts.set(write.name, write.value);
      } else if (write.op === 'put' || write.op === 'delete') {
        const address = addressOf(write);
        if (items.has(address)) items.set(address, write.op === 'put' ? write.value : null);
      } else if (write.op === 'increment') items.delete(addressOf(write));
      else if (write.op === 'clear' || write.op === 'trim' || write.op === 'drop') items.clear();
    }
    const trust = Math.min(before.trust + (unread ? 1 : 0), MOST_TRUST);
    this.#aggregates.set(aggregate, { version, parts, items, receiptKey: receipt.key, trust });
  }

  forget(aggregate: string): void {
    this.#aggregates.delete(aggregate);
  }

  /** The cache's own purging would cost a timer for each command. */
  #sweep(): void {
    if (performance.now() - this.#sweptAt < KEPT_MS / 10) return;
    this.#sweptAt = performance.now();
    this.#aggregates.purgeStale();
  }
}

import { wholeMs } from '../changes.ts';
import type { Item, Range, ReadRequest, Select, Selected, Snapshot } from '../store.ts';
import { splitOnce } from '../text.ts';
import { Block, RECEIPT } from './blocks.ts';

/** The input of lua/read.lua. */
export function encodeRead({ parts, receipt, hit, selects }: ReadRequest): string {
  const window = hit ? wholeMs(hit.windowMs) : false;
  return JSON.stringify([
    parts ?? false,
    encodeSelects(selects),
    receipt ?? false,
    window,
    hit?.prolongs ?? false,
  ]);
}

export function encodeSelects(selects: readonly Select[] = []): unknown[] {
  const input: unknown[] = [];
  for (const select of selects) {
    const { collection } = select;
    if (select.op === 'get') input.push('g', `${collection}\0${select.key}`);
    else if (select.op === 'count') input.push('c', collection);
    else {
      // A member is `collection \0 key \0 value`, so \x01 sorts after every value of a key, and \x7f after every key.
      const from = select.after === undefined ? `${collection}\0` : `${collection}\0${select.after}\x01`;
      const to = `${collection}\0${select.before ?? '\x7f'}`;
      input.push('r', collection, from, to, encodeLimit(select.limit), select.reverse ?? false);
    }
  }
  return input;
}

/** A reading of lua/reading.lua. */
export function decodeRead(reply: string, { selects = [], receipt: key }: ReadRequest): Snapshot {
  const values: unknown[] = JSON.parse(reply);
  const packed = values[0] as string[];
  const blocks: Block[] = [];
  let position = 1;
  const count = () => values[position++] as number;
  const block = (number: number): Block => {
    blocks[number] ??= new Block(packed[2 * number] as string, packed[2 * number + 1] as string | false);
    return blocks[number];
  };
  const text = (path: string = ''): string | null => {
    const value = values[position++] as string | number | false;
    if (typeof value === 'number') return block(value).get(path);
    return value === false ? null : value;
  };

  const version = text();
  const receipt = text(RECEIPT + key);
  const hits = count();
  const resetsInMs = count();
  const parts = new Map<string, string>();
  for (let left = count(); left > 0; left--) parts.set(text() as string, text() as string);
  const selected = selects.map((select): Selected => {
    if (select.op === 'get') return text(`${select.collection}\0${select.key}`);
    if (select.op === 'count') return count();
    const loose: Item[] = [];
    for (let left = count(); left > 0; left--) loose.push(splitOnce(text() as string));
    const more: Block[] = [];
    for (let left = count(); left > 0; left--) more.push(block(count()));
    return more.length === 0 ? loose : merge(loose, more, select);
  });

  const snapshot: Snapshot = { version, parts, selected, receipt };
  if (hits) snapshot.hits = { count: hits, resetsInMs };
  return snapshot;
}

/** The loose items and the blocks each come in the range's order. Only the blocks that it needs are decompressed. */
function merge(loose: Item[], blocks: Block[], range: Range & { collection: string }): Item[] {
  const { after, before = '\x7f', reverse = false, limit } = range;
  const start = `${range.collection}\0`;
  const items: Item[] = [];
  let taken = 0;
  for (const block of blocks) {
    const { paths } = block;
    for (let step = 0; step < paths.length && items.length < limit; step++) {
      const index = reverse ? paths.length - 1 - step : step;
      const path = paths[index] as string;
      const key = path.slice(start.length);
      if (!path.startsWith(start) || (after !== undefined && key <= after) || key >= before) continue;
      for (let item = loose[taken]; item && item[0] < key !== reverse; item = loose[++taken])
        items.push(item);
      items.push([key, block.valueAt(index)]);
    }
  }
  return items.concat(loose.slice(taken)).slice(0, Math.max(0, limit));
}

/** Redis reads a negative limit as none at all, and cannot read Infinity. */
export function encodeLimit(limit: number): string {
  return String(Math.min(Math.max(0, limit), 2 ** 31));
}

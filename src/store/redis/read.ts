import { wholeMs } from '../changes.ts';
import type { Item, ReadRequest, Selected, Snapshot } from '../store.ts';
import { splitOnce } from '../text.ts';

/** The input of lua/read.lua. */
export function encodeRead({ parts, receipt, hit, selects = [] }: ReadRequest): string {
  const window = hit ? String(wholeMs(hit.windowMs)) : false;
  const input: unknown[] = [parts ?? false, receipt ?? false, window, hit?.prolongs ?? false];
  for (const select of selects) {
    const { collection } = select;
    if (select.op === 'get') input.push('g', `${collection}\0${select.key}`);
    else if (select.op === 'count') input.push('c', collection);
    else {
      // A member is `collection \0 key \0 value`, so \x01 sorts after every value of a key.
      const from = select.after === undefined ? `[${collection}\0` : `[${collection}\0${select.after}\x01`;
      const to = select.before === undefined ? `(${collection}\x01` : `(${collection}\0${select.before}`;
      input.push('r', collection, from, to, encodeLimit(select.limit), select.reverse ?? false);
    }
  }
  return JSON.stringify(input);
}

export function decodeRead(reply: string, { selects = [] }: ReadRequest): Snapshot {
  const values: unknown[] = JSON.parse(reply);
  let position = 0;
  const text = () => {
    const value = values[position++] as string | false;
    return value === false ? null : value;
  };
  const count = () => values[position++] as number;

  const version = text();
  const receipt = text();
  const hits = count();
  const resetsInMs = count();
  const parts = new Map<string, string>();
  for (let left = count(); left > 0; left--) parts.set(text() as string, text() as string);
  const selected = selects.map(({ op }): Selected => {
    if (op === 'get') return text();
    if (op === 'count') return count();
    const items: Item[] = [];
    for (let left = count(); left > 0; left--) items.push(splitOnce(text() as string));
    return items;
  });

  const snapshot: Snapshot = { version, parts, selected, receipt };
  if (hits) snapshot.hits = { count: hits, resetsInMs };
  return snapshot;
}

/** Redis reads a negative limit as none at all, and cannot read Infinity. */
export function encodeLimit(limit: number): string {
  return String(Math.min(Math.max(0, limit), 2 ** 31));
}

// Packs an aggregate's loose items into blocks, each of one collection, one family, or the lasting receipts. Parts and
// expiring receipts are never packed. Each step is atomic, and leaves what a commit changed meanwhile for the next time.
// A log with `keep` loses its oldest entries a block at a time, so Redis and a backup can hold more of it than feeds give.
import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { randomId } from '../../kernel/ids.ts';
import { splitOnce } from '../text.ts';
import { Block, packRows, RECEIPT, type Row, rowOf } from './blocks.ts';
import type { Partition } from './keys.ts';
import type { Run } from './scripts.ts';

/** Fewer items than this are not worth a block. */
export const FEWEST_TO_JOIN = 8;
/** As many as this compress well enough without the block before them. */
const FEWEST_ALONE = 32;

/** Lua's JSON writes an empty list as an object. */
type Stretch = [head: string | false, values: string | false, members: string[] | object];
type Found = [stamp: string | false, next: string | false, passedOver: number, ...Stretch[]];

/**
 * Packs what is worth it of one aggregate, a page at a time. It resolves to the number of stretches that it left loose,
 * or to undefined if a backup or another packing got in the way.
 */
export async function packAggregate(
  run: Run,
  partition: Partition,
  aggregate: string,
): Promise<number | undefined> {
  const keys = [...partition.aggregate(aggregate), partition.snapshot];
  let left = 0;
  for (let from: string | false = `[${RECEIPT}`; from; ) {
    const request = JSON.stringify([from, FEWEST_TO_JOIN, FEWEST_ALONE]);
    const found: Found | false = JSON.parse((await run(partition, 'loose', keys, request)) as string);
    if (!found) return undefined;
    const [stamp, next, passedOver, ...stretches]: Found = found;
    const input: unknown[] = [stamp, randomId(8)];
    for (const stretch of stretches) input.push(...(await replacementOf(stretch)));
    if (stretches.length > 0 && !(await run(partition, 'pack', keys, JSON.stringify(input))))
      return undefined;
    left += passedOver;
    from = next;
  }
  return left;
}

async function replacementOf([head, values, found]: Stretch): Promise<unknown[]> {
  const members: string[] = Array.isArray(found) ? found : [];
  const [loose, packed] = [members.map(rowOf), head ? new Block(head, values).rows() : []];
  const rows = [...packed, ...loose].sort(([one], [other]) => (one < other ? -1 : 1));
  const staysPacked = !head || rows.length >= FEWEST_TO_JOIN / 2;
  const added = staysPacked ? [] : rows.map((row) => row.join('\0'));
  for (const block of staysPacked ? packRows(rows) : []) {
    if (added.length > 0) await nextTurn();
    added.push(...block);
  }
  const growth = staysPacked ? countByCollection(loose, 1) : countByCollection(packed, -1);
  return [head, loose[0]?.[0] ?? '', members.length, hash('sha1', members.join('\x01\0')), added, growth];
}

function countByCollection(rows: readonly Row[], each: number): (string | number)[] {
  const counts = new Map<string, number>();
  for (const [path] of rows) {
    if (path[0] === RECEIPT) continue;
    const [collection] = splitOnce(path);
    counts.set(collection, (counts.get(collection) ?? 0) + each);
  }
  return [...counts].flat();
}

import type { Store, Write } from '../store/store.ts';

/** The most items that one call to the store reads or writes. It serves nobody else meanwhile. */
export const SLICE = 1000;

/** A commit of up to this many is made in one piece. */
const WHOLE = 2 * SLICE;
/** A family with no more writes than this is not worth making its readers wait. */
const FEW = 100;

/** Puts that are made only as they are needed. */
export interface ManyPuts {
  op: 'many';
  collection: string;
  count: number;
  itemAt(index: number): readonly [key: string, value: string];
}

export type Planned = Write | ManyPuts;

/** A commit that is too large to make at once. */
export interface Plan {
  /** What takes effect first, at one stroke: parts, events, ranks and tasks. */
  head: Write[];
  /** The families of the collections that `slices` change. */
  families: string[];
  slices: Iterable<Write[]>;
}

/** `records` for `records/7`. */
export const familyOf = (collection: string): string => collection.replace(/\/.*/s, '');

export function* expanded(writes: Iterable<Planned>): Iterable<Write> {
  for (const write of writes) {
    if (write.op !== 'many') yield write;
    else {
      for (let index = 0; index < write.count; index++) {
        const [key, value] = write.itemAt(index);
        yield { op: 'put', collection: write.collection, key, value };
      }
    }
  }
}

/** Whether it surely needs no plan, as nearly every commit does. */
export function isPlain(writes: readonly Planned[]): writes is Write[] {
  return writes.length <= WHOLE && writes.every(({ op }) => op !== 'many' && op !== 'clear');
}

async function countCleared(
  store: Store,
  aggregate: string,
  writes: readonly Planned[],
): Promise<Map<string, number>> {
  const names = writes.flatMap((write) => (write.op === 'clear' ? write.collection : []));
  const counts = new Map<string, number>();
  while (names.length > 0) {
    const some = names.splice(0, SLICE);
    const selects = some.map((collection) => ({ op: 'count' as const, collection }));
    const { selected } = await store.read(aggregate, { parts: [], selects });
    for (const [index, name] of some.entries()) counts.set(name, selected[index] as number);
  }
  return counts;
}

function* sliced(writes: readonly Planned[], counts: Map<string, number>): Iterable<Write[]> {
  let slice: Write[] = [];
  let size = 0;
  for (const write of expanded(writes)) {
    let left = write.op === 'clear' ? (counts.get(write.collection) ?? 0) : 0;
    if (slice.length > 0 && size + left >= SLICE) {
      yield slice;
      [slice, size] = [[], 0];
    }
    for (; write.op === 'clear' && left >= SLICE; left -= SLICE) {
      yield [{ op: 'trim', collection: write.collection, limit: SLICE }];
    }
    slice.push(write);
    size += 1 + left;
  }
  if (slice.length > 0) yield slice;
}

/** Undefined for a commit that is best made whole. */
export async function planSlices(
  store: Store,
  aggregate: string,
  writes: readonly Planned[],
): Promise<Plan | undefined> {
  const counts = await countCleared(store, aggregate, writes);
  const sizes = new Map<string, number>();
  const staying = new Set<string>();
  for (const write of writes) {
    // A log's followers are told of an entry at once.
    if (write.op === 'publish') staying.add(familyOf(write.name));
    if (!('collection' in write)) continue;
    const family = familyOf(write.collection);
    // An increment can fail, and a slice must not.
    if (write.op === 'increment') staying.add(family);
    const size =
      write.op === 'many'
        ? write.count
        : 1 + (write.op === 'clear' ? (counts.get(write.collection) ?? 0) : 0);
    sizes.set(family, (sizes.get(family) ?? 0) + size);
  }
  const large = [...sizes].filter(([family, size]) => size > FEW && !staying.has(family));
  if (large.reduce((sum, [, size]) => sum + size, 0) <= WHOLE) return undefined;
  const families = large.map(([family]) => family);
  const isLater = (write: Planned): boolean =>
    'collection' in write && families.includes(familyOf(write.collection));
  return {
    head: [...expanded(writes.filter((write) => !isLater(write)))],
    families,
    slices: sliced(writes.filter(isLater), counts),
  };
}

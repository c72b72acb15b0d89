import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Store, Write } from '../../../src/store/store.ts';
import { Model } from '../plain-model.ts';
import { type Env, itemsOf, open, part, put } from '../support.ts';
import { before, inside } from './support.ts';

const AGGREGATE = 'a';
// Names that begin with each other, a family, and what Lua's patterns would misread.
const TEXTS = ['c', 'cc', 'c/x', 'c/x1', 'c/%d.', 'c/y/z'];
const INTEGERS = ['n', 'n/1', 'n/2'];
const COLLECTIONS = [...TEXTS, ...INTEGERS];

const KEYS = [
  ...['', ' ', '%', '(', '[', '+', '-', '.*', '/', '0', '00', '~', '~~', 'k'.repeat(500)],
  ...Array.from({ length: 700 }, (_, i) => String(i).padStart(4, '0')),
].sort();

export const ODD_VALUES = [
  ...['', '\0', 'a\0b\x01\0', '\n', '1\n', '\t', '\n0001\t5', '"', '\\', '\x7f', '\ufeffé🐉\u2028'],
  ...['0', '007', '-0', '-', '-12', '1.5', '1e3', ' 1', '9'.repeat(30), '٣'],
  JSON.stringify('half a pair: \ud83d'),
];

const pick = <T>(values: T[]) => fc.constantFrom(...values);
const key = pick(KEYS);
const keys = fc
  .tuple(fc.nat(KEYS.length - 1), pick([1, 1, 3, 12, 40, 150, 700]), pick([1, 1, 1, 2, 7]))
  .map(([from, length, gap]) => {
    const start = Math.min(from, KEYS.length - length);
    return KEYS.slice(start, start + length).filter((_, index) => index % gap === 0);
  });

/** Most are told apart by their place, so a value under the wrong key shows. */
function valueFor(key: string, salt: number) {
  const mixed = KEYS.indexOf(key) + salt;
  if (mixed % 401 === 0) return `${key} `.repeat(30_000 / (key.length + 1));
  return mixed % 3 === 0 ? (ODD_VALUES[(mixed / 3) % ODD_VALUES.length] as string) : `${key}:${salt}`;
}

const each = (collections: string[], make: (collection: string, key: string, salt: number) => object) =>
  fc
    .tuple(pick(collections), keys, fc.nat(999))
    .map(([collection, keys, salt]) => keys.map((key) => make(collection, key, salt)));

const someWrites = fc.oneof(
  {
    weight: 24,
    arbitrary: each(TEXTS, (collection, key, salt) => put(collection, key, valueFor(key, salt))),
  },
  { weight: 3, arbitrary: each(INTEGERS, (collection, key, salt) => put(collection, key, `0${salt % 3}`)) },
  {
    weight: 12,
    arbitrary: each(INTEGERS, (collection, key, salt) => ({
      op: 'increment',
      collection,
      key,
      by: (salt % 5) - 2,
    })),
  },
  { weight: 12, arbitrary: each(COLLECTIONS, (collection, key) => ({ op: 'delete', collection, key })) },
  { weight: 2, arbitrary: pick(COLLECTIONS).map((collection) => [{ op: 'clear', collection }]) },
);

const anyStep = fc.record({
  writes: fc.oneof(
    { weight: 8, arbitrary: fc.array(someWrites, { minLength: 1, maxLength: 3 }).map((all) => all.flat()) },
    fc.tuple(fc.record({ op: pick(['trim']), collection: pick(COLLECTIONS), limit: pick([1, 30, 200]) })),
    fc.tuple(fc.record({ op: pick(['drop']), collection: pick(TEXTS), through: key })),
  ) as fc.Arbitrary<Write[]>,
  packs: pick(['after', 'after', 'around', 'twice', 'not']),
  receipt: fc.nat(999),
  ranges: fc.array(
    fc.record(
      { after: key, before: key, limit: pick([0, 1, 2, 20, 129, 300]), reverse: fc.boolean() },
      { requiredKeys: ['limit', 'reverse'] },
    ),
    { minLength: 3, maxLength: 3 },
  ),
  key,
});

/** A trim and a drop leave the store a choice. The model takes over what it chose, if that was allowed. */
async function adoptChoice(store: Store, model: Model, write: Write, earlier: Map<string, string>) {
  const { collections } = model.aggregates[AGGREGATE];
  const left = await itemsOf(store, AGGREGATE, write.collection);
  expect(left.filter(([key, value]) => earlier.get(key) !== value)).toEqual([]);
  const kept = write.op === 'drop' ? left.filter(([key]) => key > write.through) : left;
  expect(kept).toHaveLength(collections[write.collection].size);
  expect(left.length - kept.length).toBeLessThanOrEqual(128);
  collections[write.collection] = new Map(left);
}

export function packingModelTest(newPlace: () => Env, seed: number, turns: number) {
  test('random commits, with packing after, around and beside them, leave what a plain model leaves', async () => {
    const env = newPlace();
    const [store, redis] = [await open(env), await inside(env)];
    const model = new Model([AGGREGATE], COLLECTIONS);
    const seen = { blocks: 0, racesWithCommits: 0, racesWithPackers: 0 };
    let interlude: (() => Promise<void>) | undefined;
    before('pack', async () => {
      const act = interlude;
      interlude = undefined;
      if (act) seen.racesWithCommits++;
      await act?.();
    });

    for (const [turn, step] of fc.sample(anyStep, { seed, numRuns: turns, unbiased: true }).entries()) {
      const erases = turn === Math.floor(0.7 * turns);
      const writes: Write[] = erases ? [{ op: 'erase' }, part('p', ''), put('c', '0', 'anew')] : step.writes;
      const commit = async () => {
        const { version, collections } = model.aggregates[AGGREGATE];
        const [{ op, collection }] = writes;
        const earlier = new Map(collections[collection]);
        const receipt = { key: `r${turn}`, value: valueFor('', 3 * turn + 3), ttlMs: null };
        const commit = { aggregate: AGGREGATE, expected: version, version: `v${turn}`, receipt, writes };
        expect(await store.commit(commit), `commit ${turn}`).toEqual(model.commit(commit));
        if (op === 'trim' || op === 'drop') await adoptChoice(store, model, writes[0], earlier);
        const repeat = { ...commit, receipt: { ...receipt, key: `r${step.receipt % (turn + 1)}` } };
        repeat.expected = 'stale';
        expect(await store.commit(repeat), `repeat ${turn}`).toEqual(model.commit(repeat));
      };

      if (step.packs === 'around') {
        // There must be something to pack: the very items that the commit is about to change.
        const { version } = model.aggregates[AGGREGATE];
        const collection = writes[0].collection ?? 'c';
        const from = Math.max(0, KEYS.indexOf(writes[0].key) - 20);
        const filler = {
          aggregate: AGGREGATE,
          expected: version,
          version: `f${turn}`,
          receipt: { key: `f${turn}`, value: '', ttlMs: null },
          writes: KEYS.slice(from, from + 40).map((key) => put(collection, key, String(turn + 1))),
        };
        expect(await store.commit(filler)).toEqual(model.commit(filler));
        interlude = commit;
        await redis.pack(AGGREGATE);
        const missed = interlude;
        interlude = undefined;
        await missed?.();
      } else await commit();
      if (step.packs === 'after') expect(await redis.pack(AGGREGATE)).toBeTypeOf('number');
      if (step.packs === 'twice') {
        const results = await Promise.all([redis.pack(AGGREGATE), redis.pack(AGGREGATE)]);
        if (results.includes(undefined)) seen.racesWithPackers++;
      }
      seen.blocks = Math.max(seen.blocks, await redis.blocksOf(AGGREGATE));

      const state = model.aggregates[AGGREGATE];
      const written = new Set(writes.map(({ collection }) => collection));
      for (const collection of COLLECTIONS) {
        if (!written.has(collection) && !erases && turn % 10 !== 9) continue;
        const ranges = [{ limit: 9999 }, { limit: 1, reverse: true }, ...step.ranges];
        const gotten = [step.key, writes[0].key ?? '', writes.at(-1).key ?? '~'];
        const { selected } = await store.read(AGGREGATE, {
          selects: [
            { op: 'count', collection },
            ...gotten.map((key) => ({ op: 'get', collection, key }) as const),
          ],
        });
        const items = state.collections[collection];
        expect(selected, `${collection} at ${turn}`).toEqual([
          items.size,
          ...gotten.map((key) => items.get(key) ?? null),
        ]);
        const selects = ranges.map((range) => ({ op: 'range', collection, ...range }) as const);
        expect((await store.read(AGGREGATE, { selects })).selected, `${collection} at ${turn}`).toEqual(
          ranges.map((range) => state.range(collection, range)),
        );
      }
    }
    expect(seen.blocks).toBeGreaterThan(12);
    expect(seen.racesWithCommits).toBeGreaterThan(3);
    expect(seen.racesWithPackers).toBeGreaterThan(3);
  });
}

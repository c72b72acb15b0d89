import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Store, Write } from '../../../src/store/store.ts';
import { byKey, Model } from '../plain-model.ts';
import { HOUR } from '../support.ts';

const AGGREGATES = ['a', 'a:1', 'b'];
const COLLECTIONS = ['c', 'cc', 'n'];
const KEYS = ['k', 'k1', 'k 2', 'K', 'l'];
const RECEIPTS = ['r', 'r1', 'r2', 'r3', 'r4', 's', 't', 'u', 'v', 'w'];

const pick = <T>(values: T[]) => fc.constantFrom(...values);
const op = <T>(name: T) => fc.constant(name);
const key = pick(KEYS);
const text = pick(['', 'x', '\0', 'é\0🐉']);
const small = fc.integer({ min: -2, max: 2 });
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { freq: 3 });

const anyWrite = fc.oneof(
  { weight: 3, arbitrary: fc.record({ op: op('part'), name: key, value: maybe(text) }) },
  { weight: 6, arbitrary: fc.record({ op: op('put'), collection: pick(['c', 'cc']), key, value: text }) },
  { weight: 2, arbitrary: fc.record({ op: op('put'), collection: op('n'), key, value: small.map(String) }) },
  { weight: 5, arbitrary: fc.record({ op: op('increment'), collection: op('n'), key, by: small }) },
  { weight: 3, arbitrary: fc.record({ op: op('delete'), collection: pick(COLLECTIONS), key }) },
  { weight: 3, arbitrary: fc.record({ op: op('index'), index: op('i'), member: key, score: maybe(small) }) },
  { weight: 2, arbitrary: fc.record({ op: op('schedule'), name: key, payload: text, afterMs: op(0) }) },
  fc.record({ op: op('cancel'), name: key }),
  fc.record({ op: op('counter'), name: key, by: small }),
  fc.record({ op: op('clear'), collection: pick(COLLECTIONS) }),
  fc.record({ op: op('drop'), collection: pick(['c', 'cc']), through: key }),
  fc.record({ op: op('erase') }),
) as fc.Arbitrary<Write>;

const anyStep = fc.record({
  aggregate: pick(AGGREGATES),
  stale: fc.integer({ min: 0, max: 9 }).map((n) => n === 9),
  receipt: fc.record({ key: pick(RECEIPTS), value: text, ttlMs: pick([HOUR, null]) }),
  writes: fc.oneof(
    { weight: 9, arbitrary: fc.array(anyWrite, { maxLength: 10 }) },
    fc.tuple(fc.record({ op: op('trim'), collection: pick(COLLECTIONS), limit: pick([1, 2, 9]) })),
  ) as fc.Arbitrary<Write[]>,
  range: fc.record(
    { after: key, before: key, limit: fc.nat(6), reverse: fc.boolean() },
    { requiredKeys: ['limit'] },
  ),
});

export function modelTest(fresh: () => Promise<Store>) {
  test('random commits leave what a plain model leaves', async () => {
    const store = await fresh();
    const model = new Model(AGGREGATES, COLLECTIONS);
    const statuses = new Set<string>();

    for (const [turn, step] of fc
      .sample(anyStep, { seed: 20_240_229, numRuns: 500, unbiased: true })
      .entries()) {
      const { aggregate, range } = step;
      // New keys now and then, or soon every commit would be a repeat.
      const receipt = { ...step.receipt, key: `${Math.floor(turn / 10)}${step.receipt.key}` };
      const writes = step.writes.map((write) =>
        write.op === 'index' ? { ...write, member: `${write.member}/${aggregate}` } : write,
      );
      const expected = step.stale ? 'stale' : model.aggregates[aggregate].version;
      const commit = { aggregate, expected, version: `v${turn}`, receipt, writes };
      const result = await store.commit(commit);
      expect(result, `commit ${turn}`).toEqual(model.commit(commit));
      statuses.add(result.status);

      const state = model.aggregates[aggregate];
      const selects = COLLECTIONS.flatMap((collection) => [
        { op: 'range', collection, limit: 99 } as const,
        { op: 'range', collection, ...range } as const,
        { op: 'count', collection } as const,
        { op: 'get', collection, key: 'k' } as const,
      ]);
      expect(await store.read(aggregate, { selects, receipt: receipt.key }), `read ${turn}`).toEqual({
        version: state.version,
        parts: state.parts,
        receipt: state.receipts.get(receipt.key) ?? null,
        selected: COLLECTIONS.flatMap((name) => [
          state.range(name, { limit: 99 }),
          state.range(name, range),
          state.collections[name].size,
          state.collections[name].get('k') ?? null,
        ]),
      });
      if (turn % 20 === 19) await compareShared(store, model);
    }
    expect(statuses).toEqual(new Set(['committed', 'conflict', 'repeated']));
  });
}

async function compareShared(store: Store, model: Model) {
  const entries = byKey(model.index)
    .map(([member, score]) => ({ member, score }))
    .sort((a, b) => a.score - b.score);
  expect(await store.readIndex('i', { limit: 99 })).toEqual(entries);
  expect(await store.readIndex('i', { after: entries[1], limit: 3 })).toEqual(
    entries[1] ? entries.slice(2, 5) : entries,
  );
  for (const [place, before] of entries.entries())
    expect(await store.readIndex('i', { before, limit: 2 })).toEqual(
      entries.slice(Math.max(0, place - 2), place),
    );
  expect(await store.countIndex('i')).toBe(entries.length);
  expect(await store.countIndex('i', 1)).toBe(entries.filter(({ score }) => score < 1).length);
  expect(await store.readCounters()).toEqual(model.counters);
  const { tasks } = await store.claimTasks(99, 0);
  expect(byKey(tasks.map((task) => [`${task.aggregate}/${task.name}`, task.payload]))).toEqual(
    byKey(model.tasks),
  );
}

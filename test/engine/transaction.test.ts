import { expect, test } from 'vitest';
import { Receipt } from '../../src/engine/receipts.ts';
import { defineAggregate, defineCollection, defineFeature, randomId, refuse } from '../../src/index.ts';
import { onEachStore, onStore } from '../support/world.ts';

const counts = defineCollection<number>('counts');
const features = [defineFeature({ name: 'counting', stores: [defineAggregate('test'), counts] })];

onEachStore('a transaction', { features }, (world) => {
  const run = (aggregate, decide, more = {}) => world.game.aggregates.run(aggregate, { decide, ...more });

  async function givenCounts() {
    const aggregate = `test:${randomId()}`;
    await run(aggregate, (tx) => {
      tx.put(counts, 'a', 1);
      tx.put(counts, 'b', 2);
    });
    return aggregate;
  }

  test('shows an increment after the commit, even if the item was read in between', async () => {
    const { view } = await run(await givenCounts(), async (tx) => {
      tx.increment(counts, 'a', 10);
      await tx.get(counts, 'a');
    });
    expect(await view.get(counts, 'a')).toBe(11);
  });

  test.each([
    ['clear', (tx) => tx.clear(counts)],
    ['erase', (tx) => tx.erase()],
  ])('finds only later items after %s', async (_, empty) => {
    const { outcome, view } = await run(await givenCounts(), (tx) => {
      empty(tx);
      tx.put(counts, 'b', 3);
      return Promise.all([tx.get(counts, 'a'), tx.get(counts, 'b')]);
    });
    expect(outcome).toEqual([undefined, 3]);
    expect(await view.get(counts, 'a')).toBeUndefined();
  });

  test('writes nothing when its command refuses', async () => {
    const aggregate = await givenCounts();
    const refused = run(aggregate, (tx) => {
      tx.put(counts, 'a', 100);
      throw refuse.invalidInput('No.');
    });
    await expect(refused).rejects.toThrow('No.');
    expect(await (await world.game.aggregates.view(aggregate)).get(counts, 'a')).toBe(1);
  });

  test.each([undefined, null, 0, { list: [1] }])('repeats the outcome %j as it was', async (outcome) => {
    const aggregate = await givenCounts();
    const receipt = new Receipt({ key: 'key', request: [] });
    await run(aggregate, () => outcome, { receipt });
    expect((await run(aggregate, () => 'ran again', { receipt })).outcome).toEqual(outcome);
  });
});

onStore('redis', 'a command that another node overtakes', { features }, (world) => {
  test('starts again, and never decides on a mix of two states', async () => {
    const other = await world.addNode();
    const aggregate = `test:${randomId()}`;
    const setBoth = (value) =>
      other.game.aggregates.run(aggregate, {
        decide: (tx) => {
          for (const key of ['a', 'b']) tx.put(counts, key, value);
        },
      });
    await setBoth(1);
    const seen: unknown[] = [];

    await world.game.aggregates.run(aggregate, {
      decide: async (tx) => {
        const a = await tx.get(counts, 'a');
        if (a === 1) await setBoth(2);
        seen.push([a, await tx.get(counts, 'b')]);
      },
    });

    expect(seen).toEqual([[2, 2]]);
    expect(await world.metric('tallgrass_conflicts_total')).toBe(1);
  });
});

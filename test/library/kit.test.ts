import { expect, test } from 'vitest';
import { cursorOf } from '../../src/core/paging.ts';
import {
  builtIn,
  collectionPage,
  defineCollection,
  defineFeature,
  defineLog,
  playerAggregate,
} from '../../src/index.ts';
import { onStore } from '../support/world.ts';

const notes = defineCollection('notes');
const beats = defineLog('beats');

const sampler = defineFeature({
  name: 'sampler',
  stores: [notes, beats],
  schema(builder) {
    builder.subscriptionField('beats', (t) =>
      t.string({
        extensions: { shared: true },
        args: { id: t.arg.id({ required: true }), sound: t.arg.string({ required: true }) },
        subscribe: (_, { id }, { game }) => game.feeds.follow(playerAggregate(id), beats, 0),
        resolve: (_event, ...[{ sound }]) => sound,
      }),
    );
  },
});

onStore('embedded', 'the kit', { features: [builtIn.accounts, sampler] }, (world) => {
  test('a shared event is rendered with the arguments of each subscriber, however its resolver is written', async () => {
    const { id } = await world.newPlayer();
    const query = 'subscription ($id: ID!, $sound: String!) { beats(id: $id, sound: $sound) }';
    const feeds = ['tick', 'tock'].map((sound) => world.api.subscribe(query, { id, sound }));
    await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(2);
    await world.game.aggregates.run(playerAggregate(id), {
      decide: (tx) => void tx.append(beats, () => ({ at: tx.now })),
    });
    expect(await Promise.all(feeds.map((feed) => feed.take(1)))).toEqual([['tick'], ['tock']]);
    for (const feed of feeds) feed.close();
  });

  test('the cursor of the longest key is taken back', async () => {
    const { id } = await world.newPlayer();
    const { view } = await world.game.aggregates.run(playerAggregate(id), {
      decide(tx) {
        for (const letter of 'ab') tx.put(notes, letter.repeat(200), letter);
      },
    });
    const { edges } = await collectionPage(view, notes, { first: 1 });
    const rest = await collectionPage(view, notes, { after: cursorOf(edges[0][0]) });
    expect(rest.edges.map(([, note]) => note)).toEqual(['b']);
  });
});

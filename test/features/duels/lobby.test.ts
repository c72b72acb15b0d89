import { expect, test } from 'vitest';
import {
  ForfeitDuelDocument,
  LiveLobbyDocument,
  LobbyDocument,
  UpdatePlayerDocument,
  WorldLogDocument,
} from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { create, duelist, fight, join } from './duelists.ts';

const rules = { duels: { turnSeconds: 600 } };

onEachStore('the lobby', { rules }, (world) => {
  const listed = async (status) => (await world.api.get(LobbyDocument, { status })).nodes.map(({ id }) => id);
  const placesOf = async (duel) => {
    const statuses = ['WAITING', 'ACTIVE', 'OVER'];
    const lists = await Promise.all(statuses.map(listed));
    return statuses.filter((_, index) => lists[index].includes(duel.id));
  };

  test('pages through the open duels, newest first', async () => {
    const player = await duelist(world);
    const ids = [];
    for (let count = 0; count < 5; count++) {
      world.advance(5);
      ids.unshift((await create(player)).id);
    }
    const first = await world.api.get(LobbyDocument, { status: 'WAITING', first: 3 });
    const second = await world.api.get(LobbyDocument, {
      status: 'WAITING',
      first: 3,
      after: first.pageInfo.endCursor,
    });

    expect([...first.nodes, ...second.nodes].map(({ id }) => id)).toEqual(ids);
    expect([first, second]).toMatchObject([
      { totalCount: 5, pageInfo: { hasNextPage: true } },
      { pageInfo: { hasNextPage: false } },
    ]);
    expect(await world.api.errorCode(LobbyDocument, { status: 'WAITING', after: 'nonsense' })).toBe(
      'BAD_USER_INPUT',
    );
    expect(await world.api.errorCode(LobbyDocument, { status: 'WAITING', first: 201 })).toBe(
      'BAD_USER_INPUT',
    );
    expect((await world.api.get(LobbyDocument, { status: 'WAITING', first: 200 })).nodes).toHaveLength(5);
    const none = world.api.subscribe(LiveLobbyDocument, { status: 'WAITING', first: 0 });
    expect(await none.take(1)).toEqual([[]]);
    none.close();
    expect(await world.api.get(LobbyDocument, { status: 'WAITING', first: 0 })).toMatchObject({
      nodes: [],
      totalCount: 5,
    });
  });

  test('lists a duel under its status, and an invitation only once it is taken up', async () => {
    const [ann, bob] = [await duelist(world), await duelist(world)];
    const duel = await create(ann, { opponentId: bob.id });
    expect(await placesOf(duel)).toEqual([]);
    await join(bob, duel);
    expect(await placesOf(duel)).toEqual(['ACTIVE']);
    await bob.get(ForfeitDuelDocument, { duelId: duel.id });
    expect(await placesOf(duel)).toEqual(['OVER']);
  });

  test("keeps sandbox players' duels out, and out of the world's stats and feed", async () => {
    await world.game.delivered();
    const { cursor } = await world.api.get('{ worldFeed { cursor } }');
    const counted = async () => (await world.game.store.readCounters()).duels ?? 0;
    const before = await counted();
    const [sandbox, ann] = [await duelist(world, { seed: 's' }), await duelist(world)];

    const hidden = [await create(sandbox), await create(sandbox, { againstBot: true }), await create(ann)];
    await join(sandbox, hidden[2]);
    await sandbox.get(ForfeitDuelDocument, { duelId: hidden[2].id });
    const shown = await fight([ann], await create(ann, { againstBot: true }));

    expect((await Promise.all(hidden.map(placesOf))).flat()).toEqual([]);
    expect(await counted()).toBe(before + 1);
    const about = { battleId: shown.id, player: { id: ann.id } };
    await expect
      .poll(() => world.api.get(WorldLogDocument, { cursor }))
      .toMatchObject([
        { kind: 'DUEL_STARTED', ...about },
        { kind: 'DUEL_ENDED', ...about },
      ]);
  });

  test('is live: a new duel, a rename, a join and a turn all show', async () => {
    const watcher = world.store === 'redis' ? world.api.via(await world.addNode()) : world.api;
    const [ann, bob] = [await duelist(world), await duelist(world)];
    const waiting = watcher.subscribe(LiveLobbyDocument, { status: 'WAITING', first: 1 });
    const active = watcher.subscribe(LiveLobbyDocument, { status: 'ACTIVE', first: 1 }, 'sse');
    const top = async (feed, holds) => (await feed.until((values) => values.at(-1)?.some(holds))).at(-1);
    await waiting.take(1);

    const duel = await create(ann);
    expect(await top(waiting, ({ id }) => id === duel.id)).toEqual([duel]);
    await ann.get(UpdatePlayerDocument, { name: 'Renamed' });
    await top(waiting, ({ sides }) => sides[0].player.name === 'Renamed');
    const started = ok(await join(bob, duel)).duel;
    await top(waiting, ({ id }) => id !== duel.id);
    await top(active, ({ id }) => id === duel.id);
    const played = await fight([ann, bob], started, 2);
    expect(await top(active, ({ turnCount }) => turnCount === 2)).toEqual([played]);
    waiting.close();
    active.close();
  });
});

import { expect, test } from 'vitest';
import { CreateDuelDocument, ForfeitDuelDocument, MyDuelsDocument } from '../../../src/client/generated.ts';
import { playerAggregate } from '../../../src/core/players/profile.ts';
import { duelAggregate, duelPart, loadDuel, tellPlayers } from '../../../src/features/duels/duel-store.ts';
import { settledDuels } from '../../../src/features/duels/history.ts';
import { DAY } from '../../../src/kernel/clock.ts';
import { unavailable } from '../../../src/kernel/errors.ts';
import { ok } from '../../support/api.ts';
import { onEachStore, type World } from '../../support/world.ts';
import {
  attack,
  create,
  duelEvents,
  duelist,
  fight,
  join,
  ratings,
  replay,
  running,
  via,
} from './duelists.ts';

/** Sends a request to a node that writes nothing from just before or after its commit to a duel, and replaces the node. */
async function dying(world: World, moment: 'before' | 'after', request: () => Promise<unknown>) {
  const { store } = world.game;
  const commit = store.commit.bind(store);
  let isDead = false;
  store.commit = (each) => {
    const isToDuel = each.aggregate.startsWith('duel:');
    const isLost = isDead || (isToDuel && moment === 'before');
    isDead ||= isToDuel;
    return isLost ? Promise.reject(unavailable()) : commit(each);
  };
  await expect(request()).rejects.toThrow('UNAVAILABLE');
  await world.restart();
}

const informPlayers = (game, duel) =>
  game.aggregates.run(duelAggregate(duel.id), { decide: (tx) => tellPlayers(tx, duel) });

const types = async (player) => (await duelEvents(player)).map(({ type }) => type);

onEachStore('a node that dies', { rules: { duels: { turnSeconds: 600 } } }, (world) => {
  test('between the last blow and the ratings leaves them to move once', async () => {
    const { duel, players, first, second } = await running(world);
    const nearlyOver = await fight(players, duel, 5);
    await dying(world, 'after', () => attack(first, nearlyOver, { idempotencyKey: 'blow' }));

    const [winner, loser] = [via(first, world), via(second, world)];
    await expect.poll(() => ratings(winner, loser)).toEqual([1016, 984]);
    expect(await attack(winner, nearlyOver, { idempotencyKey: 'blow' })).toMatchObject({
      duel: { turnCount: 6 },
    });
    expect(await ratings(winner, loser)).toEqual([1016, 984]);
    expect((await types(loser)).filter((type) => type === 'DuelEnded')).toHaveLength(1);
  });

  test.each(['before', 'after'] as const)(
    '%s a turn against the bot is committed plays it once on a retry',
    async (moment) => {
      const player = await duelist(world, { classes: ['WARRIOR'] });
      const duel = await create(player, { againstBot: true });
      await dying(world, moment, () => attack(player, duel, { idempotencyKey: 'turn' }));
      expect(await attack(via(player, world), duel, { idempotencyKey: 'turn' })).toMatchObject({
        duel: { turnCount: duel.turnCount + 2 },
      });
    },
  );

  test.each(['before', 'after'] as const)('%s a join is committed joins once on a retry', async (moment) => {
    const duel = await create(await duelist(world));
    const guest = await duelist(world);
    await dying(world, moment, () => join(guest, duel, { idempotencyKey: 'join' }));
    expect(await join(via(guest, world), duel, { idempotencyKey: 'join' })).toMatchObject({
      duel: { turnCount: 1 },
    });
    expect((await types(via(guest, world))).filter((type) => type === 'DuelStarted')).toHaveLength(1);
  });

  test('before a new duel is committed opens it once on a retry', async () => {
    const player = await duelist(world);
    await dying(world, 'before', () => create(player, { idempotencyKey: 'new' }));
    const duel = await create(via(player, world), { idempotencyKey: 'new' });
    expect((await via(player, world).get(MyDuelsDocument)).duels).toEqual([duel]);
  });

  test("with no retry leaves tasks to open a creator's duel and to free a joiner's seat", async () => {
    const [host, guest] = [await duelist(world), await duelist(world)];
    const duel = await create(host);
    for (let seat = 0; seat < 9; seat++) await create(guest);
    await dying(world, 'before', () => join(guest, duel));
    await dying(world, 'before', () => create(via(host, world), { idempotencyKey: 'lost' }));

    const tenth = () => via(guest, world).get(CreateDuelDocument, { characterIds: guest.team });
    await expect.poll(tenth).toMatchObject({ __typename: 'DuelSuccess' });
    await expect
      .poll(() => duelEvents(via(host, world)))
      .toMatchObject([{ type: 'DuelCreated' }, { type: 'DuelCreated', idempotencyKey: 'lost' }]);
    expect(await replay(world.api, duel)).toMatchObject({ status: 'WAITING' });
  });

  test('and wakes with old news of a duel changes nothing', async () => {
    const [ann, bob] = [await duelist(world), await duelist(world)];
    const duel = await create(ann, { opponentId: bob.id });
    const states = [await loadDuel(world.game, duel.id)];
    ok(await join(bob, duel));
    states.push(await loadDuel(world.game, duel.id));
    await bob.get(ForfeitDuelDocument, { duelId: duel.id });
    states.push(await loadDuel(world.game, duel.id));
    const look = () => Promise.all([ann, bob].map((player) => player.get('{ me { sequence duelRating } }')));
    const before = await look();

    for (const state of states) await informPlayers(world.game, state);
    expect(await look()).toEqual(before);
  });

  test('and stays down until a duel is long due to expire rates it once, and forgets it when it is gone', async () => {
    const { duel, first, second } = await running(world);
    const other = await create(first);
    await second.get(ForfeitDuelDocument, { duelId: duel.id });
    world.advance(40 * DAY);

    // Among the overdue tasks, the end of another duel can come before the expiry's last news.
    await first.get(ForfeitDuelDocument, { duelId: other.id });
    await informPlayers(world.game, await loadDuel(world.game, duel.id));
    expect(await ratings(first, second)).toEqual([1016, 984]);

    await world.game.aggregates.run(duelAggregate(duel.id), { decide: (tx) => tx.erase() });
    await first.get(ForfeitDuelDocument, { duelId: (await create(first)).id });
    const player = await world.game.aggregates.view(playerAggregate(first.id));
    expect(await player.count(settledDuels)).toBe(2);
  });
});

onEachStore('a duel whose last commits were lost, as in a failover,', {}, (world) => {
  const rewrite = (duel, decide) => world.game.aggregates.run(duelAggregate(duel.id), { decide });

  test('is still rated when it ends on an earlier turn than its players have heard of', async () => {
    const { duel, players, first, second } = await running(world);
    const atStart = await loadDuel(world.game, duel.id);
    await fight(players, duel, 4);
    await rewrite(duel, (tx) => tx.set(duelPart, atStart));

    await second.get(ForfeitDuelDocument, { duelId: duel.id });
    expect(await ratings(first, second)).toEqual([1016, 984]);
  });

  test("does not hold on to one of its player's ten seats", async () => {
    const player = await duelist(world);
    const duels = await Promise.all(Array.from({ length: 10 }, () => create(player)));
    await rewrite(duels[0], (tx) => tx.erase());
    await create(player);
    expect((await player.get(MyDuelsDocument)).duels).toHaveLength(10);
  });
});

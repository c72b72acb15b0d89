import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import {
  DeletePlayerDocument,
  FindDuelDocument,
  ForfeitDuelDocument,
  MyDuelsDocument,
} from '../../../src/client/generated.ts';
import { playerAggregate } from '../../../src/core/players/profile.ts';
import { ratingPart } from '../../../src/features/duels/rating.ts';
import { slotsOf } from '../../../src/features/duels/slots.ts';
import { unavailable } from '../../../src/kernel/errors.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { holdCommit } from '../accounts/members.ts';
import { ADMIN_KEY, operatorOf } from '../admin/operator.ts';
import { create, duelEvents, duelist, join, via } from './duelists.ts';

const TACTICAL = { rules: 'TACTICAL' };
const find = async (player, variables = {}) =>
  ok(await player.get(FindDuelDocument, { characterIds: player.team, ...variables })).duel;
const duelIds = async (player) => (await player.get(MyDuelsDocument)).duels.map(({ id }) => id);

onEachStore('quick match', { env: { ADMIN_KEY }, rules: { duels: { turnSeconds: 600 } } }, (world) => {
  const players = [];
  async function rated(rating = 1000, options = {}) {
    const player = await duelist(world, options);
    await world.game.aggregates.run(playerAggregate(player.id), {
      decide: (tx) => tx.set(ratingPart, rating),
    });
    players.push(player);
    return player;
  }
  const slotIds = async (player) =>
    Object.keys(slotsOf(await world.game.aggregates.view(playerAggregate(player.id))));

  beforeAll(async () => {
    if (world.store === 'redis') await Promise.all([world.addNode(), world.addNode()]);
  });
  afterEach(async () => {
    for (const player of players.splice(0))
      for (const duelId of await duelIds(player).catch(() => []))
        await player.get(ForfeitDuelDocument, { duelId });
  });

  test('joins the host who is nearest in rating, above or below', async () => {
    const duels = [];
    for (const rating of [800, 1000, 1300]) duels.push((await create(await rated(rating), TACTICAL)).id);
    const found = [];
    for (const rating of [1160, 890, 2000]) found.push(await find(await rated(rating)));
    expect(found).toMatchObject(
      [2, 0, 1].map((index) => ({ id: duels[index], status: 'ACTIVE', rules: 'TACTICAL' })),
    );
  });

  test('passes over other rules and sizes, invitations, sandboxes, the banned and its own', async () => {
    const [player, banned] = [await rated(), await rated()];
    await create(await rated());
    await create(await rated(1000, { classes: ['MAGE', 'MAGE'] }), TACTICAL);
    await create(await rated(), { ...TACTICAL, opponentId: player.id });
    const sandboxes = [await rated(1000, { seed: 'a' }), await rated(1000, { seed: 'b' })];
    await create(sandboxes[0], TACTICAL);
    const { id } = await find(sandboxes[1]);
    await create(banned, TACTICAL);
    await operatorOf(world).get(`mutation { adminBanPlayer(playerId: "${banned.id}") { __typename } }`);
    expect([await find(player), await find(player)]).toMatchObject([
      { status: 'WAITING' },
      { status: 'WAITING' },
    ]);
    expect(await find(sandboxes[0])).toMatchObject({ id, status: 'ACTIVE' });
    expect(await find(player, { rules: 'CLASSIC' })).toMatchObject({ status: 'ACTIVE', rules: 'CLASSIC' });
  });

  test.each([2, 2, 2, 2, 31])(
    '%i who ask at once, each twice and on any node, leave at most one waiting',
    async (count) => {
      const seekers = [];
      while (seekers.length < count) seekers.push(await rated());
      const ask = (player, index) =>
        find(via(player, world.nodes[index % world.nodes.length]), { idempotencyKey: 'k' });
      const answers = await Promise.all(
        seekers.map((player, index) => Promise.all([ask(player, index), ask(player, index + 1)])),
      );
      expect(new Set(answers.flat().map(({ id }) => id)).size).toBe(Math.ceil(count / 2));
      for (const [index, player] of seekers.entries()) {
        const [first, second] = answers[index];
        expect([[second.id], await duelIds(player), await slotIds(player)]).toEqual([
          [first.id],
          [first.id],
          [first.id],
        ]);
      }
    },
  );

  test('looks on if the seat is taken under it', async () => {
    const [seeker, other] = [await rated(), await rated()];
    const taken = await create(await rated(), TACTICAL);
    const far = await create(await rated(1500), TACTICAL);
    const held = holdCommit(world, ({ aggregate }) => aggregate.startsWith('duel:'));
    const finding = find(seeker);
    await held.reached;
    ok(await join(other, taken, TACTICAL));
    held.release();
    expect((await finding).id).toBe(far.id);
  });

  /**
   * The first node writes nothing from commit number `step` on. False if the request needed fewer. The count begins with
   * the seeker's own commit, since earlier tests leave news that is still being logged.
   */
  async function cutShort(step, seeker, request) {
    const { store } = world.game;
    const commit = store.commit.bind(store);
    let count = 0;
    const spy = vi.spyOn(store, 'commit').mockImplementation((each) => {
      if (count > 0 || each.aggregate === playerAggregate(seeker.id)) count++;
      return count >= step ? Promise.reject(unavailable()) : commit(each);
    });
    await request().catch((error) => expect(error.message).toContain('UNAVAILABLE'));
    spy.mockRestore();
    return count >= step;
  }

  test.each([true, false])(
    'cut short at any commit, with a host waiting (%s), a retry ends in one duel',
    async (hasHost) => {
      let step = 1;
      for (let wasCut = true; wasCut; step++) {
        const [host, seeker] = [await rated(), await rated()];
        if (hasHost) await find(host);
        const ask = () => find(seeker, { idempotencyKey: 'k' });
        wasCut = await cutShort(step, seeker, ask);
        const { id } = await ask();
        if (!hasHost) await find(host);
        for (const player of [host, seeker]) await expect.poll(() => duelIds(player)).toEqual([id]);
        expect((await duelEvents(seeker)).filter(({ type }) => type === 'DuelStarted')).toMatchObject([
          hasHost ? { idempotencyKey: 'k' } : {},
        ]);
      }
      expect(step).toBeGreaterThan(4);
    },
  );

  test('with no retry, a task finishes the search', async () => {
    const [host, seeker] = [await rated(), await rated()];
    const { id } = await find(host);
    await cutShort(2, seeker, () => find(seeker));
    await expect.poll(() => slotIds(seeker), { timeout: 10_000 }).toEqual([id]);
  });

  test('a player who is deleted as they take a seat forfeits it', async () => {
    const [host, seeker] = [await rated(), await rated()];
    const { id } = await find(host);
    const held = holdCommit(world, ({ aggregate }) => aggregate === `duel:${id}`);
    const finding = find(seeker).catch(() => {});
    await held.reached;
    ok(await seeker.get(DeletePlayerDocument));
    held.release();
    await finding;
    await expect.poll(() => duelIds(host)).toEqual([]);
  });
});

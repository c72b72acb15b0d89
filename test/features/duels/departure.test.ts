import { expect, test } from 'vitest';
import { WatchDuelDocument } from '../../../src/client/generated.ts';
import { boardIndex, leaveBoards } from '../../../src/core/boards/standings.ts';
import { playerAggregate, profileOf, profilePart } from '../../../src/core/players/profile.ts';
import { leaveDuels } from '../../../src/features/duels/departure.ts';
import { duelAggregate } from '../../../src/features/duels/duel-store.ts';
import { informTask } from '../../../src/features/duels/handlers.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { create, duelist, fight, join, ratings, replay } from './duelists.ts';

onEachStore('a deleted player', {}, (world) => {
  const change = (player, decide) => world.game.aggregates.run(playerAggregate(player.id), { decide });
  const bury = (player) =>
    change(player, (tx) => {
      leaveBoards(tx);
      tx.set(profilePart, { ...profileOf(tx), deleted: true });
    });
  const ranked = async () =>
    (await world.game.indexes.read(boardIndex('DUEL_RATING'), { limit: 50 })).map(({ member }) => member);

  test("forfeits once, stays off the board, and leaves no character's name behind", async () => {
    const [zed, bob] = [await duelist(world, { name: 'Zed' }), await duelist(world, { name: 'Bob' })];
    const finished = await fight([zed, bob], ok(await join(bob, await create(zed))).duel);
    const active = await fight([bob, zed], ok(await join(zed, await create(bob))).duel, 3);
    const waiting = await create(zed);
    const spectator = world.api.subscribe(WatchDuelDocument, { battleId: active.id });
    await spectator.take(3);
    const [before] = await ratings(bob);
    expect(await ranked()).toContain(zed.id);

    await bury(zed);
    expect(await join(bob, waiting)).toMatchObject({ code: 'DUEL_NOT_OPEN' });
    await Promise.all([leaveDuels(world.game, zed.id), leaveDuels(world.game, zed.id)]);
    await leaveDuels(world.game, zed.id);

    const duels = await Promise.all([finished, active, waiting].map((duel) => replay(world.api, duel)));
    expect(duels.map(({ endReason }) => endReason)).toEqual(['KNOCKOUT', 'FORFEIT', 'WITHDRAWN']);
    expect(await ratings(bob)).toEqual([before + (before > 1000 ? 15 : 17)]);
    expect(await ranked()).toEqual([bob.id]);
    expect(JSON.stringify(duels)).not.toContain('Zed');
    expect(duels[0].sides[0]).toMatchObject({
      player: { name: 'Deleted player' },
      fighters: [{ name: 'Nameless Mage' }],
    });
    expect(duels[0].turns.flatMap(({ log }) => log)).toEqual(
      expect.arrayContaining([
        'The duel begins!',
        'Bob Junior hurls a fireball!',
        'Nameless Mage takes 30 damage! Health: 50',
      ]),
    );
    expect(await spectator.ended).toBeUndefined();
    expect(spectator.events.at(-1)).toMatchObject({ number: 4, endReason: 'FORFEIT' });
  });

  test('who is erased while still in a duel is taken out of it, and is not brought back', async () => {
    const [zed, bob] = [await duelist(world), await duelist(world)];
    const { duel } = ok(await join(zed, await create(bob)));
    await change(zed, (tx) => tx.erase());
    // As after a join that landed late, whose news finds nobody. This is the task that format 1 has for it.
    await world.game.aggregates.run(duelAggregate(duel.id), {
      decide: (tx) => tx.schedule(informTask, null, 0),
    });

    await expect.poll(() => ratings(bob)).toEqual([1016]);
    expect(await replay(world.api, duel)).toMatchObject({ endReason: 'FORFEIT', winningSide: 0 });
    expect(await world.game.store.read(playerAggregate(zed.id), {})).toMatchObject({ version: null });
  });
});

import { expect, test } from 'vitest';
import {
  DeclineDuelDocument,
  FinishedDuelsDocument,
  ForfeitDuelDocument,
  MyDuelsDocument,
  WithdrawDuelDocument,
} from '../../../src/client/generated.ts';
import { DAY } from '../../../src/index.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { create, duelist, join, ratings, replay, via } from './duelists.ts';

onEachStore('the end of a duel', { testClock: true }, (world) => {
  const pair = async () => [await duelist(world), await duelist(world)];

  test('withdrawing ends a duel that waits, for its creator alone', async () => {
    const [host, stranger] = await pair();
    const { id: duelId } = await create(host);
    expect(await stranger.get(WithdrawDuelDocument, { duelId })).toMatchObject({ code: 'NOT_FOUND' });
    expect(await host.get(WithdrawDuelDocument, { duelId })).toMatchObject({
      duel: { endReason: 'WITHDRAWN' },
    });
    expect(await host.get(WithdrawDuelDocument, { duelId })).toMatchObject({ code: 'DUEL_NOT_OPEN' });
  });

  test('of a withdrawal and a join one is refused, and nobody forfeits', async () => {
    const elsewhere = world.store === 'redis' ? await world.addNode() : world;
    const [host, guest] = await pair();
    const joined = await create(host);
    ok(await join(guest, joined));
    expect(await host.get(WithdrawDuelDocument, { duelId: joined.id })).toMatchObject({
      code: 'DUEL_NOT_OPEN',
    });
    for (let round = 0; round < 5; round++) {
      const duel = await create(host);
      const results = await Promise.all([
        join(via(guest, elsewhere), duel),
        host.get(WithdrawDuelDocument, { duelId: duel.id }),
      ]);
      expect(results.map((result) => result.code ?? 'OK').sort()).toEqual(['DUEL_NOT_OPEN', 'OK']);
    }
    expect(await ratings(host, guest)).toEqual([1000, 1000]);
    if (elsewhere !== world) await world.nodes.pop().close();
  });

  test('declining is for the invitee, frees the slot and tells the creator', async () => {
    const [host, guest] = await pair();
    const [open, invitation] = [await create(host), await create(host, { opponentId: guest.id })];
    const duelId = invitation.id;
    expect(await guest.get(DeclineDuelDocument, { duelId: open.id })).toMatchObject({ code: 'NOT_FOUND' });
    expect(await host.get(DeclineDuelDocument, { duelId })).toMatchObject({ code: 'NOT_FOUND' });

    ok(await guest.get(DeclineDuelDocument, { duelId }));
    expect((await replay(world.api, invitation)).turns[0].log).toContain('The invitation is declined.');
    expect((await guest.get(MyDuelsDocument)).duelInvitations).toEqual([]);
    expect((await host.get(MyDuelsDocument)).duels).toMatchObject([{ id: open.id }]);
    const events = await host.subscribe('subscription { playerEvents(after: 3) { message } }').take(1);
    expect(events).toEqual([{ message: 'Your invitation was declined.' }]);
    expect(await join(guest, invitation)).toMatchObject({ code: 'DUEL_NOT_OPEN' });
  });

  test('finished duels are paged, newest first, until they are no longer kept', async () => {
    const player = await duelist(world);
    const ids = [];
    for (let day = 0; day < 3; day++) {
      ids.unshift((await create(player, { againstBot: true })).id);
      await player.get(ForfeitDuelDocument, { duelId: ids[0] });
      await world.runFor(DAY);
    }
    const page = async (after?) => {
      const { nodes, pageInfo, totalCount } = (await player.get(FinishedDuelsDocument, { first: 2, after }))
        .finishedDuels;
      return { ids: nodes.map(({ id }) => id), totalCount, ...pageInfo };
    };
    const first = await page();
    expect(first).toMatchObject({ ids: ids.slice(0, 2), totalCount: 3, hasNextPage: true });
    expect(await page(first.endCursor)).toMatchObject({ ids: ids.slice(2), hasNextPage: false });

    await world.runFor(28.5 * DAY);
    await create(player);
    expect(await page()).toMatchObject({ ids: ids.slice(0, 1), totalCount: 1, hasNextPage: false });
  });
});

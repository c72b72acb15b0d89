import { afterEach, expect, test, vi } from 'vitest';
import {
  AdminBanPlayerDocument,
  AdminClearStandingDocument,
  AdminDeletePlayerDocument,
  AdminGrantCoinsDocument,
  AdminRenamePlayerDocument,
  AdminUnbanPlayerDocument,
  CreateDuelDocument,
  ForfeitDuelDocument,
  JoinDuelDocument,
  LatestWorldEventsDocument,
  LeaderboardDocument,
  LiveLeaderboardDocument,
  MoveDocument,
  RegisterDocument,
  SignInDocument,
  UndoRecordDocument,
  WorldEventsDocument,
  WorldLogDocument,
} from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore, onStore } from '../../support/world.ts';
import { crashAt, newMember, setsPart } from '../accounts/members.ts';
import { catchOne, earn, recruit, rules, startDuel } from '../rankings/players.ts';
import { ADMIN_KEY, auditOf, namesFound, operatorOf } from './operator.ts';

const options = { rules, env: { ADMIN_KEY }, testClock: true };
const EVENTS = 'subscription { playerEvents(after: 0) { __typename message } }';
const BANNED = [{ extensions: { code: 'FORBIDDEN', reason: 'BANNED' } }];

afterEach(() => void vi.restoreAllMocks());

onEachStore('the operator', options, (world) => {
  const act = async (document, { id }, more = {}) =>
    operatorOf(world).get(document, { playerId: id, ...more });
  const valueOn = async (metric, { id }) =>
    (await world.api.get(LeaderboardDocument, { metric })).rows.find(({ player }) => player.id === id)?.value;
  const newsOf = async ({ id }) =>
    (await world.api.get(WorldLogDocument, { first: 200 })).filter(({ player, opponent }) =>
      [player?.id, opponent?.id].includes(id),
    );

  test('renames a player, who is told, and is then found by the new name only', async () => {
    const player = await world.newPlayer({ name: 'Rude word' });
    expect(await act(AdminRenamePlayerDocument, player, { name: ' ' })).toMatchObject({
      code: 'INVALID_INPUT',
      field: 'name',
    });
    ok(await act(AdminRenamePlayerDocument, player, { name: 'Polite word', reason: ' Rude ' }));

    expect(await player.subscribe(EVENTS).take(1)).toMatchObject([
      { message: 'You are Polite word, in UTC.' },
    ]);
    expect([
      await namesFound(operatorOf(world), 'rude'),
      await namesFound(operatorOf(world), 'polite'),
    ]).toEqual([[], ['Polite word']]);
    expect(await auditOf(operatorOf(world), player)).toMatchObject([
      {
        action: 'adminRenamePlayer',
        reason: 'Rude',
        details: 'Polite word',
        player: { name: 'Polite word' },
      },
    ]);
  });

  test('a ban stops tokens and sign-ins and hides the player, and lifting it restores all', async () => {
    const { player, credentials } = await newMember(world, 'Cheat');
    await earn(player, 500);
    await catchOne(player);
    const { duel } = ok(await player.get(CreateDuelDocument, { characterIds: [await recruit(player)] }));
    const seen = async () => ({
      points: await valueOn('POINTS_EARNED', player),
      species: await valueOn('SPECIES_CAUGHT', player),
      news: (await newsOf(player)).length,
      profile: await world.api.get(`{ player(id: "${player.id}") { name } }`),
      isInLobby: JSON.stringify(await world.api.get('{ duels(status: WAITING) { nodes { id } } }')).includes(
        duel.id,
      ),
      host: (
        await world.api.get(`{ battle(id: "${duel.id}") { ... on Duel { sides { player { name } } } } }`)
      ).sides[0].player.name,
    });
    const before = await seen();
    expect(before).toEqual({
      points: 500,
      species: 1,
      news: 3,
      profile: { name: 'Cheat' },
      isInLobby: true,
      host: 'Cheat',
    });

    ok(await act(AdminBanPlayerDocument, player));
    expect(await seen()).toEqual({ news: 0, profile: null, isInLobby: false, host: 'Hidden player' });
    expect((await player.raw('{ me { id } }')).errors).toMatchObject(BANNED);
    expect((await player.raw(MoveDocument, { direction: 'LEFT' })).errors).toMatchObject(BANNED);
    expect((await world.api.raw(SignInDocument, credentials)).errors).toMatchObject(BANNED);
    expect((await world.api.get(SignInDocument, { ...credentials, password: 'a wrong guess' })).code).toBe(
      'WRONG_CREDENTIALS',
    );
    const other = await world.newPlayer();
    expect(
      (await other.get(JoinDuelDocument, { duelId: duel.id, characterIds: [await recruit(other)] })).code,
    ).toBe('DUEL_NOT_OPEN');

    ok(await act(AdminUnbanPlayerDocument, player));
    expect(await seen()).toEqual(before);
    ok(await player.get(MoveDocument, { direction: 'LEFT' }));
  });

  test("a banned player's open duels leave room for others, and their invitations go", async () => {
    const [host, spammer] = [await world.newPlayer(), await world.newPlayer()];
    const open = async (player, more = {}) =>
      ok(await player.get(CreateDuelDocument, { characterIds: [await recruit(player)], ...more })).duel.id;
    const id = await open(host);
    for (let n = 0; n < 3; n++) await open(spammer);
    await open(spammer, { opponentId: host.id });
    const invitations = async () => (await host.get('{ me { duelInvitations { id } } }')).duelInvitations;
    await expect.poll(invitations).toHaveLength(1);
    ok(await act(AdminBanPlayerDocument, spammer));
    const live = world.api.subscribe('subscription { duels(status: WAITING, first: 1) { id } }');
    expect(await live.take(1)).toEqual([[{ id }]]);
    live.close();
    expect((await world.api.get('{ duels(status: WAITING, first: 1) { nodes { id } } }')).nodes).toEqual([
      { id },
    ]);
    expect(await invitations()).toEqual([]);
  });

  test('a duel that ends during a ban moves the rating, off the board and out of the news until it is lifted', async () => {
    const [banned, other] = [await world.newPlayer(), await world.newPlayer()];
    const duel = await startDuel(banned, other);
    const { cursor } = await world.api.get('{ worldFeed { cursor } }');
    const feed = world.api.subscribe(WorldEventsDocument, { cursor });
    ok(await act(AdminBanPlayerDocument, banned));
    ok(await other.get(ForfeitDuelDocument, { duelId: duel.id }));
    await earn(other, 1);
    expect(await feed.take(1)).toMatchObject([{ kind: 'GOAL_COMPLETED' }]);
    feed.close();
    expect([await valueOn('DUEL_RATING', banned), await valueOn('DUEL_RATING', other)]).toEqual([
      undefined,
      984,
    ]);

    ok(await act(AdminUnbanPlayerDocument, banned));
    expect(await valueOn('DUEL_RATING', banned)).toBe(1016);
    expect((await newsOf(banned)).map(({ kind }) => kind)).toEqual(['DUEL_STARTED', 'DUEL_ENDED']);
  });

  test('gives and takes coins, once for a key', async () => {
    const [player, other] = [await world.newPlayer(), await world.newPlayer()];
    const gift = { amount: 70, idempotencyKey: 'gift' };
    await Promise.all([1, 2, 3].map(async () => ok(await act(AdminGrantCoinsDocument, player, gift))));
    expect((await act(AdminGrantCoinsDocument, other, gift)).code).toBe('IDEMPOTENCY_KEY_REUSED');
    // The player's keys are their own.
    ok(await player.get(MoveDocument, { direction: 'RIGHT', idempotencyKey: 'gift' }));
    ok(await act(AdminGrantCoinsDocument, player, { amount: -20 }));
    expect((await act(AdminGrantCoinsDocument, player, { amount: -51 })).code).toBe('NOT_ENOUGH_COINS');
    expect((await act(AdminGrantCoinsDocument, player, { amount: 0 })).code).toBe('INVALID_INPUT');
    expect((await act(AdminGrantCoinsDocument, player, { amount: 1, reason: 'x'.repeat(501) })).field).toBe(
      'reason',
    );

    expect(await player.get('{ me { coins score } }')).toEqual({ coins: 50, score: 0 });
    expect((await auditOf(operatorOf(world), player)).map(({ details }) => details)).toEqual(['70', '-20']);
  });

  test('cleared points do not come back with the next record, nor with an undo', async () => {
    const player = await world.newPlayer();
    const { recordId } = await earn(player, 1_000_000);
    ok(await act(AdminClearStandingDocument, player, { metric: 'POINTS_EARNED' }));
    expect(await valueOn('POINTS_EARNED', player)).toBeUndefined();
    ok(await player.get(UndoRecordDocument, { recordId }));
    await earn(player, 10);
    expect(await valueOn('POINTS_EARNED', player)).toBe(10);
  });

  test('a cleared rating begins again', async () => {
    const [winner, loser] = [await world.newPlayer(), await world.newPlayer()];
    ok(await loser.get(ForfeitDuelDocument, { duelId: (await startDuel(winner, loser)).id }));
    ok(await act(AdminClearStandingDocument, winner, { metric: 'DUEL_RATING' }));
    expect(await winner.get('{ me { duelRating rank(metric: DUEL_RATING) } }')).toEqual({
      duelRating: 1000,
      rank: null,
    });
  });

  test('deletes a banned player, frees the username, and answers a late repeat as before', async () => {
    const { player, credentials } = await newMember(world, 'Goner');
    const players = async () => (await world.api.get('{ worldStats { players } }')).players;
    const before = await players();
    ok(await act(AdminBanPlayerDocument, player));
    const first = ok(await act(AdminDeletePlayerDocument, player, { idempotencyKey: 'gone' }));
    await world.runFor(10_000);

    expect(await act(AdminDeletePlayerDocument, player, { idempotencyKey: 'gone' })).toEqual(first);
    expect(await act(AdminUnbanPlayerDocument, player)).toMatchObject({
      code: 'NOT_FOUND',
      field: 'playerId',
    });
    expect([await players(), await namesFound(operatorOf(world), 'Goner')]).toEqual([before - 1, []]);
    expect(await auditOf(operatorOf(world), player)).toMatchObject([
      { action: 'adminBanPlayer', player: null },
      { action: 'adminDeletePlayer', player: null },
    ]);
    ok(await (await world.newPlayer()).get(RegisterDocument, credentials));
  });

  test.each(['nobody', '', 'a b/../c', 'x'.repeat(500)])('the id %j is not found', async (id) => {
    expect((await act(AdminBanPlayerDocument, { id })).code).toBe('NOT_FOUND');
  });

  const isAudit = ({ aggregate, writes }) => aggregate.startsWith('tallgrass.operator') && writes.length > 0;
  const isReceipt = ({ aggregate, writes }) =>
    aggregate.startsWith('tallgrass.operator') && writes.length === 0;
  test.for(
    Object.entries({ grant: setsPart('coins'), entry: isAudit, receipt: isReceipt }).flatMap(
      ([step, matches]) => ['before', 'after'].map((when) => ({ step, matches, when })),
    ),
  )('a crash $when the commit of the $step leaves one grant and one entry', async ({ matches, when }) => {
    const player = await world.newPlayer();
    const variables = { playerId: player.id, amount: 5, idempotencyKey: player.id };
    await Promise.all([
      crashAt(world, matches, when),
      operatorOf(world).raw(AdminGrantCoinsDocument, variables),
    ]);
    ok(await operatorOf(world).get(AdminGrantCoinsDocument, variables));
    await world.runFor(5000);
    expect(await player.get('{ me { coins } }')).toEqual({ coins: 5 });
    expect(await auditOf(operatorOf(world), player)).toHaveLength(1);
  });
});

onStore('redis', 'a ban', options, (world) => {
  test('holds at once on a node that has just served the player, and ends their feeds there', async () => {
    const far = await world.addNode();
    const player = (await world.newPlayer({ name: 'Loud' })).via(far);
    await earn(player, 5);
    const watcher = world.api.via(far);
    const own = ['ws', 'sse'].map((transport) => player.subscribe(EVENTS, {}, transport));
    const [board, wall] = [
      watcher.subscribe(LiveLeaderboardDocument, { metric: 'POINTS_EARNED' }),
      watcher.subscribe(LatestWorldEventsDocument),
    ];
    const withToken = player.subscribe('subscription { worldStats { players } }');
    await Promise.all([...own, board, withToken].map((feed) => feed.take(1)));
    await wall.until((lists) => lists.at(-1)?.length === 1);

    ok(await operatorOf(world).get(AdminBanPlayerDocument, { playerId: player.id }));
    expect((await player.raw(MoveDocument, { direction: 'RIGHT' })).errors).toMatchObject(BANNED);
    for (const feed of [...own, withToken]) expect(await feed.ended).toMatchObject(BANNED);
    await board.until((boards) => boards.at(-1)?.rows.length === 0);
    await wall.until((lists) => lists.at(-1)?.length === 0);
    board.close();
    wall.close();
  });
});

import { expect, test } from 'vitest';
import {
  BattleTurnsDocument,
  CreateDuelDocument,
  DeletePlayerDocument,
  ForfeitDuelDocument,
  LeaderboardDocument,
  LobbyDocument,
  MeDocument,
  MyDuelsDocument,
  PlayDuelTurnDocument,
  RegisterDocument,
  ReplayDuelDocument,
  SignInDocument,
  WildBattleReplayDocument,
} from '../../../src/client/generated.ts';
import type { Commit } from '../../../src/store/store.ts';
import { ok } from '../../support/api.ts';
import { onEachStore, onStore, type World } from '../../support/world.ts';
import { catchOne, earn, meet, recruit, rules, startDuel } from '../rankings/players.ts';
import { crashAt, holdCommit, newMember, newReader, redisContents } from './members.ts';

/** A player with some of everything. All the text that they write starts with "Mine". */
async function livedIn(world: World) {
  const { player, credentials } = await newMember(world, 'Mine name');
  const rival = await world.newPlayer({ name: 'Rival' });
  const reader = await newReader(player, 'Mine label');
  await earn(player, 50, 'Mine goal', 'Mine description');
  const caughtIn = await catchOne(player);

  const finished = await startDuel(player, rival, 'Mine veteran');
  const active = finished.sides[0].fighters[0].id === finished.activeFighter?.id ? 0 : 1;
  const targetId = finished.sides[1 - active].fighters[0].id;
  ok(
    await [player, rival][active].get(PlayDuelTurnDocument, {
      duelId: finished.id,
      action: 'ATTACK',
      targetId,
    }),
  );
  ok(await rival.get(ForfeitDuelDocument, { duelId: finished.id }));
  const running = await startDuel(player, rival, 'Mine fighter');
  const characterIds = [await recruit(player, 'Mine recruit')];
  const waiting = ok(await player.get(CreateDuelDocument, { characterIds, idempotencyKey: 'Mine key' })).duel;
  const wild = await meet(player);
  return { player, credentials, rival, reader, caughtIn, finished, running, waiting, wild };
}

const isErased = async (world: World, { id }) =>
  (await world.game.store.read(`player:${id}`, {})).version === null;

const erases = (kind) => (commit: Commit) =>
  commit.aggregate.startsWith(kind) && commit.writes.some(({ op }) => op === 'erase');

onEachStore('deleting a player', { rules }, (world) => {
  test('ends their sessions, ranks and battles at once, before anything is erased', async () => {
    const { player, credentials, reader, caughtIn, wild, finished } = await livedIn(world);
    const spectator = world.api.subscribe(BattleTurnsDocument, { battleId: wild });
    await spectator.take(1);
    const purge = holdCommit(world, erases('username:'));

    expect(ok(await player.get(DeletePlayerDocument)).id).toBe(player.id);
    await purge.reached;

    for (const holder of [player, reader]) expect(await holder.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
    expect(await world.api.get(SignInDocument, credentials)).toMatchObject({ code: 'WRONG_CREDENTIALS' });
    for (const metric of ['POINTS_EARNED', 'SPECIES_CAUGHT', 'DUEL_RATING'] as const) {
      expect(JSON.stringify(await world.api.get(LeaderboardDocument, { metric }))).not.toContain(player.id);
    }
    expect(await world.api.get(WildBattleReplayDocument, { id: caughtIn })).toBeNull();
    expect(await world.api.get(ReplayDuelDocument, { duelId: finished.id })).toMatchObject({
      sides: [{ player: { name: 'Deleted player' } }, { player: { name: 'Rival' } }],
    });
    expect(await spectator.ended).toBeUndefined();
    expect(spectator.events.at(-1)?.isFinal).toBe(true);
    purge.release();
  });

  test('frees their username at once, though no task runs', async () => {
    const { player, credentials } = await newMember(world);
    await world.game.tasks.stop();
    try {
      ok(await player.get(DeletePlayerDocument));
      expect(await (await world.newPlayer()).get(RegisterDocument, credentials)).toMatchObject({
        __typename: 'PlayerSuccess',
      });
    } finally {
      world.game.tasks.start();
    }
  });

  test('forfeits their duels, takes their names out of the replays and frees their username', async () => {
    const { player, credentials, rival, finished, running, waiting } = await livedIn(world);

    ok(await player.get(DeletePlayerDocument));
    await expect.poll(() => isErased(world, player)).toBe(true);

    const replays = await Promise.all(
      [finished, running, waiting].map(({ id }) => world.api.get(ReplayDuelDocument, { duelId: id })),
    );
    expect(replays).toMatchObject([
      { endReason: 'FORFEIT', winningSide: 0 },
      { endReason: 'FORFEIT', winningSide: 1 },
      { endReason: 'WITHDRAWN' },
    ]);
    expect(JSON.stringify(replays)).not.toContain('Mine');
    expect((await world.api.get(LobbyDocument, { status: 'WAITING' })).totalCount).toBe(0);
    const { duels, duelRating } = await rival.get(MyDuelsDocument);
    expect(duels).toEqual([]);
    expect(duelRating).toBeGreaterThan(984);
    ok(await rival.get(RegisterDocument, credentials));
  });
});

onStore('redis', 'what a deleted player leaves in Redis', { rules }, (world) => {
  const steps = {
    'the tombstone': (commit: Commit) =>
      commit.writes.some((write) => write.op === 'schedule' && write.name === 'purgePlayer'),
    'freeing the username': erases('username:'),
    'leaving a duel': (commit: Commit) => commit.aggregate.startsWith('duel:'),
    'the erasure': erases('player:'),
  };

  test.each([
    ['after', 'the tombstone'],
    ['before', 'freeing the username'],
    ['after', 'freeing the username'],
    ['after', 'leaving a duel'],
    ['before', 'the erasure'],
    ['after', 'the erasure'],
  ])('is no text, task or index entry, even with a crash %s %s', async (when, step) => {
    const { player, credentials } = await livedIn(world);
    const traces = new RegExp(`Mine|${credentials.username}|}[pc]:(player:${player.id}|username:)`);
    const shared = /}(due|tasks|i:\S+) /;
    const left = async () =>
      (await redisContents(world)).filter(
        (entry) => traces.test(entry) || (shared.test(entry) && entry.includes(player.id)),
      );
    expect((await left()).length).toBeGreaterThan(8);

    const crashed = crashAt(world, steps[step], when);
    await player.raw(DeletePlayerDocument);
    await crashed;
    await world.restart();

    await expect.poll(left, { interval: 200 }).toEqual([]);
  });
});

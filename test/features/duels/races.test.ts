import { beforeAll, expect, test, vi } from 'vitest';
import {
  CreateDuelDocument,
  ForfeitDuelDocument,
  MyDuelsDocument,
  RestCharacterDocument,
} from '../../../src/client/generated.ts';
import { playerAggregate } from '../../../src/core/players/profile.ts';
import { ok } from '../../support/api.ts';
import { onEachStore, onStore } from '../../support/world.ts';
import { holdCommit } from '../accounts/members.ts';
import {
  attack,
  create,
  type Duelist,
  duelEvents,
  duelist,
  join,
  ratings,
  replay,
  running,
  via,
} from './duelists.ts';

const outcomes = (results) => results.map((result) => result.code ?? 'OK').sort();
const REUSED = { code: 'IDEMPOTENCY_KEY_REUSED', field: 'idempotencyKey' };

onEachStore('duel requests that race or repeat', {}, (world) => {
  beforeAll(async () => {
    if (world.store === 'redis') await Promise.all([world.addNode(), world.addNode()]);
  });
  const onNode = (player: Duelist, index) => via(player, world.nodes[index % world.nodes.length]);
  const atOnce = <T>(count, player: Duelist, send: (player: Duelist, index: number) => Promise<T>) =>
    Promise.all(Array.from({ length: count }, (_, index) => send(onNode(player, index), index)));

  test('a join that read a state which a failover then lost is not refused', async () => {
    const [duel, guest] = [await create(await duelist(world)), await duelist(world)];
    const { store } = world.game;
    const read = store.read.bind(store);
    const spy = vi.spyOn(store, 'read').mockImplementation(async (aggregate, request) => {
      const snapshot = await read(aggregate, request);
      if (!aggregate.endsWith(duel.id)) return snapshot;
      spy.mockRestore();
      const parts = [...snapshot.parts].map(
        ([name, json]) => [name, json.replace('"WAITING"', '"ACTIVE"')] as const,
      );
      return { ...snapshot, parts: new Map(parts) };
    });
    expect(ok(await join(guest, duel, { idempotencyKey: 'k' })).duel.status).toBe('ACTIVE');
  });

  test('of six who race for a seat one gets it, and the others keep their key and their ten seats', async () => {
    const duel = await create(await duelist(world));
    const rivals = await Promise.all(Array.from({ length: 6 }, () => duelist(world)));
    const results = await Promise.all(
      rivals.map((rival, index) => join(onNode(rival, index), duel, { idempotencyKey: 'k' })),
    );
    expect(outcomes(results)).toEqual([...Array(5).fill('DUEL_NOT_OPEN'), 'OK']);

    for (const loser of rivals.filter((_, index) => results[index].__typename === 'GameError')) {
      expect(await loser.get('{ me { sequence duels { id } } }')).toEqual({ sequence: 1, duels: [] });
      await create(loser, { idempotencyKey: 'k' });
      await atOnce(9, loser, (each) => create(each));
    }
  });

  test('a player never has more than ten unfinished duels, however they are asked for', async () => {
    const [player, host] = [await duelist(world), await duelist(world)];
    const open = await atOnce(7, host, (each) => create(each));
    const results = await atOnce(14, player, (each, index) =>
      index % 2
        ? join(each, open[(index - 1) / 2])
        : each.get(CreateDuelDocument, { characterIds: each.team }),
    );
    expect(outcomes(results)).toEqual([...Array(4).fill('LIMIT_REACHED'), ...Array(10).fill('OK')]);

    const { duels } = await player.get(MyDuelsDocument);
    expect(duels).toHaveLength(10);
    await player.get(ForfeitDuelDocument, { duelId: duels[0].id });
    expect(await create(player)).toMatchObject({ status: 'WAITING' });
  });

  test('a double click plays one turn', async () => {
    const { duel, first, second } = await running(world);
    const numbered = await atOnce(3, first, (each) => attack(each, duel, { expectedTurn: 2 }));
    expect(outcomes(numbered)).toEqual(['OK', 'STALE_TURN', 'STALE_TURN']);
    expect(outcomes(await atOnce(3, second, (each) => attack(each, duel)))).toEqual([
      'NOT_YOUR_TURN',
      'NOT_YOUR_TURN',
      'OK',
    ]);
    expect(await replay(world.api, duel)).toMatchObject({ turnCount: 3 });
  });

  test('a key makes one duel, one join, one turn and one forfeit, on whichever nodes it arrives', async () => {
    const [ann, bob] = [await duelist(world, { seed: 'duel' }), await duelist(world)];
    const created = await atOnce(6, ann, (each) => create(each, { idempotencyKey: 'create' }));
    const [duel] = created;
    expect(created).toEqual(Array(6).fill(duel));

    const joins = await atOnce(6, bob, (each) => join(each, duel, { idempotencyKey: 'join' }));
    const turns = await atOnce(6, bob, (each) => attack(each, ok(joins[0]).duel, { idempotencyKey: 'turn' }));
    const forfeits = await atOnce(6, bob, (each) =>
      each.get(ForfeitDuelDocument, { duelId: duel.id, idempotencyKey: 'end' }),
    );
    expect(
      [joins, turns, forfeits].map((results) => results.map((result) => ok(result).duel.turnCount)),
    ).toEqual([1, 2, 3].map((turnCount) => Array(6).fill(turnCount)));

    expect(await create(ann, { idempotencyKey: 'create' })).toMatchObject({ id: duel.id, status: 'OVER' });
    expect(await join(bob, duel, { idempotencyKey: 'join' })).toMatchObject({ duel: { status: 'OVER' } });
    expect((await duelEvents(ann)).map(({ type }) => type)).toEqual([
      'DuelCreated',
      'DuelStarted',
      'DuelTurnStarted',
      'DuelEnded',
    ]);
    expect((await duelEvents(bob)).map(({ type }) => type)).toEqual([
      'DuelStarted',
      'DuelTurnStarted',
      'DuelEnded',
    ]);
  });

  test("a key is the player's own, across duels and across other mutations", async () => {
    const { duel, first, second } = await running(world);
    const open = await create(second);
    const key = { idempotencyKey: 'k' };
    ok(await attack(first, duel, key));

    expect(await attack(first, duel, { ...key, expectedTurn: 2 })).toMatchObject(REUSED);
    expect(await first.get(ForfeitDuelDocument, { duelId: duel.id, ...key })).toMatchObject(REUSED);
    expect(await join(first, open, key)).toMatchObject(REUSED);
    expect(await first.get(CreateDuelDocument, { characterIds: first.team, ...key })).toMatchObject(REUSED);
    expect(await first.get(RestCharacterDocument, { characterId: first.team[0], ...key })).toMatchObject(
      REUSED,
    );
    expect(await replay(world.api, open)).toMatchObject({ status: 'WAITING' });
    expect(await attack(second, duel, key)).toMatchObject({ duel: { turnCount: 3 } });
  });

  test('when both forfeit at once, one does, and the ratings move once', async () => {
    const { duel, players } = await running(world);
    const results = await Promise.all(
      players.map((player, index) => onNode(player, index).get(ForfeitDuelDocument, { duelId: duel.id })),
    );
    expect(outcomes(results)).toEqual(['DUEL_NOT_OPEN', 'OK']);
    expect((await ratings(...players)).sort((a, b) => a - b)).toEqual([984, 1016]);
  });
});

onStore(
  'redis',
  'a key that another node takes between the commits to a duel and to its player',
  {},
  (world) => {
    test('does not turn the turn that was played into a refusal', async () => {
      const elsewhere = await world.addNode();
      const { duel, first } = await running(world);
      const key = { idempotencyKey: 'k' };
      const receipt = holdCommit(world, ({ aggregate }) => aggregate === playerAggregate(first.id));
      const blow = attack(first, duel, key);
      await receipt.reached;
      ok(await first.via(elsewhere).get(RestCharacterDocument, { characterId: first.team[0], ...key }));
      receipt.release();

      expect(await blow).toMatchObject({ duel: { turnCount: 2 } });
      expect(await attack(first, duel, key)).toMatchObject(REUSED);
    });
  },
);

import { expect, test } from 'vitest';
import {
  CharactersDocument,
  CreateDuelDocument,
  DamageDocument,
  DeleteCharacterDocument,
  ForfeitDuelDocument,
  MyDuelsDocument,
  PlayDuelTurnDocument,
  WatchDuelDocument,
} from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { attack, create, duelEvents, duelist, fight, join, ratings, replay, running } from './duelists.ts';

onEachStore('a duel', {}, (world) => {
  test('is fought to a knockout, which moves both ratings and frees both seats', async () => {
    const { duel, players, first, second } = await running(world);
    expect((await first.get(MyDuelsDocument)).duels).toEqual([duel]);

    const ended = await fight(players, duel);

    const winningSide = players.indexOf(first);
    expect(ended).toMatchObject({
      status: 'OVER',
      endReason: 'KNOCKOUT',
      turnCount: 6,
      winningSide,
      deadline: null,
    });
    expect(ended.sides[winningSide]).toMatchObject({ ratingChange: 16, fighters: [{ health: 20 }] });
    expect(await first.get(MyDuelsDocument)).toMatchObject({ duelRating: 1016, duels: [] });
    expect(await second.get(MyDuelsDocument)).toMatchObject({ duelRating: 984, duels: [] });
    expect(await second.get(CharactersDocument)).toMatchObject([{ health: 80 }]);
    expect((await duelEvents(second)).filter(({ type }) => type !== 'DuelCreated')).toMatchObject([
      { type: 'DuelStarted', side: 1 - winningSide, opponentId: first.id },
      { type: 'DuelTurnStarted', turnNumber: 3 },
      { type: 'DuelTurnStarted', turnNumber: 5 },
      { type: 'DuelEnded', endReason: 'KNOCKOUT', ratingChange: -16, duelRating: 984 },
    ]);
  });

  test.each(['ws', 'sse'])(
    'reads the same to early, late and later spectators over %s',
    async (transport) => {
      const players = [await duelist(world), await duelist(world)];
      const open = await create(players[0]);
      const watch = (afterTurn = 0) =>
        world.api.subscribe(WatchDuelDocument, { battleId: open.id, afterTurn }, transport);
      const early = watch();
      const midway = await fight(players, ok(await join(players[1], open)).duel, 3);
      const late = watch();
      await late.take(3);
      await fight(players, midway);
      const [after, resumed] = [watch(), watch(4)];

      expect(await Promise.all([early, late, after, resumed].map((feed) => feed.ended))).toEqual(
        Array(4).fill(undefined),
      );
      const { turns } = await replay(world.api, open);
      expect(turns.map(({ number, isFinal }) => [number, isFinal])).toEqual(
        [1, 2, 3, 4, 5, 6].map((n) => [n, n === 6]),
      );
      expect(turns[1]).toMatchObject({
        duelAction: 'ATTACK',
        amount: 30,
        log: ['Tester Junior hurls a fireball!', 'Tester Junior takes 30 damage! Health: 50'],
        fighters: expect.arrayContaining([
          expect.objectContaining({ fighterId: turns[1].targetId, health: 50, mana: 100 }),
        ]),
      });
      for (const feed of [early, late, after]) expect(feed.events).toEqual(turns);
      expect(resumed.events).toEqual(turns.slice(4));
    },
  );

  test('is fought by fresh copies, whatever happens to the originals', async () => {
    const player = await duelist(world, { classes: ['MAGE', 'ARCHER'] });
    await player.get(DamageDocument, { characterId: player.team[0], amount: 999 });
    const duel = await create(player, { characterIds: player.team.toReversed() });
    await player.get(DeleteCharacterDocument, { characterId: player.team[1] });
    expect((await replay(world.api, duel)).sides).toMatchObject([
      {
        fighters: [
          { class: 'ARCHER', health: 100 },
          { class: 'MAGE', health: 80 },
        ],
      },
    ]);
  });

  test('against the bot starts at once, always comes back to the player, and is unrated', async () => {
    const player = await duelist(world, { classes: ['WARRIOR', 'MAGE', 'ARCHER'] });
    const duel = await create(player, { againstBot: true, idempotencyKey: 'new' });
    expect(duel).toMatchObject({
      status: 'ACTIVE',
      sides: [{ isBot: false }, { isBot: true, player: null }],
    });
    expect(await fight([player], duel)).toMatchObject({ endReason: 'KNOCKOUT' });

    const events = await duelEvents(player);
    expect(events.slice(0, 2)).toMatchObject([
      { type: 'DuelCreated', idempotencyKey: 'new' },
      { type: 'DuelStarted' },
    ]);
    expect(events.at(-1)).toMatchObject({ type: 'DuelEnded', ratingChange: null, duelRating: 1000 });
  });

  test('with a seed goes the same way every time, and is unrated', async () => {
    const logsFor = async (seed) => {
      const players = [await duelist(world, { name: 'Ann', seed }), await duelist(world, { name: 'Bob' })];
      const logs = [];
      for (let round = 0; round < 4; round++) {
        const ended = await fight(players, ok(await join(players[1], await create(players[0]))).duel);
        logs.push((await replay(world.api, ended)).turns[0].log[1]);
      }
      expect(await ratings(...players)).toEqual([1000, 1000]);
      return logs.map((line) => line.split(' ')[0]);
    };
    expect(await logsFor('duel')).toEqual(['Bob', 'Bob', 'Ann', 'Bob']);
  });

  test('is rated from the ratings at its start, not at its creation or its end', async () => {
    const [ann, bob, cat] = [await duelist(world), await duelist(world), await duelist(world)];
    const annBeatsCat = async () => {
      const { duel } = ok(await join(cat, await create(ann)));
      await cat.get(ForfeitDuelDocument, { duelId: duel.id });
    };
    const duel = await create(ann);
    await annBeatsCat();
    await join(bob, duel);
    for (let round = 0; round < 3; round++) await annBeatsCat();
    const ended = ok(await ann.get(ForfeitDuelDocument, { duelId: duel.id })).duel;

    expect(ended).toMatchObject({
      endReason: 'FORFEIT',
      winningSide: 1,
      sides: [{ ratingChange: -17 }, { ratingChange: 17 }],
    });
    expect((await ratings(ann, bob, cat)).reduce((a, b) => a + b)).toBe(3000);
  });

  test('by invitation is announced to the invitee, who alone may join', async () => {
    const [ann, bob, cat] = [
      await duelist(world),
      await duelist(world, { name: 'Bob' }),
      await duelist(world),
    ];
    const duel = await create(ann, { opponentId: bob.id });
    expect(duel.invitee).toEqual({ id: bob.id, name: 'Bob' });
    expect(await bob.get(MyDuelsDocument)).toMatchObject({ duels: [], duelInvitations: [duel] });
    expect(await duelEvents(bob)).toMatchObject([
      { type: 'DuelOffered', duelId: duel.id, opponentId: ann.id },
    ]);

    expect(await join(cat, duel)).toMatchObject({ code: 'DUEL_NOT_OPEN' });
    await join(bob, duel);
    expect(await bob.get(MyDuelsDocument)).toMatchObject({ duels: [{ id: duel.id }], duelInvitations: [] });
  });

  test('is withdrawn by a forfeit before anyone has joined', async () => {
    const [ann, bob] = [await duelist(world), await duelist(world)];
    const duel = await create(ann);
    expect(await ann.get(ForfeitDuelDocument, { duelId: duel.id })).toMatchObject({
      duel: { status: 'OVER', endReason: 'WITHDRAWN', winningSide: null, turnCount: 1 },
    });
    expect(await join(bob, duel)).toMatchObject({ code: 'DUEL_NOT_OPEN' });
    expect(await ann.get(MyDuelsDocument)).toMatchObject({ duelRating: 1000, duels: [] });
  });

  test('refuses bad input by naming the argument, and changes nothing', async () => {
    const { duel, first, second } = await running(world);
    const stranger = await duelist(world, { classes: ['MAGE', 'MAGE', 'MAGE', 'MAGE'] });
    const open = await create(first);
    const one = stranger.team.slice(0, 1);
    const creating = (variables) => stranger.get(CreateDuelDocument, { characterIds: one, ...variables });
    const state = () =>
      Promise.all(
        [first, second, stranger].map((each) => each.get('{ me { sequence duels { id turnCount } } }')),
      );
    const before = await state();

    for (const [result, code, field] of [
      [creating({ characterIds: [] }), 'INVALID_INPUT', 'characterIds'],
      [creating({ characterIds: stranger.team }), 'INVALID_INPUT', 'characterIds'],
      [creating({ characterIds: [...one, ...one] }), 'INVALID_INPUT', 'characterIds'],
      [creating({ characterIds: first.team }), 'NOT_FOUND', 'characterIds'],
      [creating({ opponentId: stranger.id }), 'INVALID_INPUT', 'opponentId'],
      [creating({ opponentId: first.id, againstBot: true }), 'INVALID_INPUT', 'opponentId'],
      [creating({ opponentId: '0'.repeat(16) }), 'NOT_FOUND', 'opponentId'],
      [creating({ opponentId: '' }), 'NOT_FOUND', 'opponentId'],
      [join(stranger, open, { characterIds: stranger.team.slice(0, 2) }), 'INVALID_INPUT', 'characterIds'],
      [join(stranger, { id: '__proto__' }, { characterIds: one }), 'NOT_FOUND', 'duelId'],
      [join(stranger, duel, { characterIds: one }), 'DUEL_NOT_OPEN', 'duelId'],
      [join(first, open), 'DUEL_NOT_OPEN', 'duelId'],
      [attack(second, duel), 'NOT_YOUR_TURN', null],
      [attack(stranger, duel), 'NOT_YOUR_TURN', 'duelId'],
      [attack(first, duel, { expectedTurn: -1 }), 'STALE_TURN', 'expectedTurn'],
      [attack(first, duel, { targetId: second.team[0] }), 'NOT_FOUND', 'targetId'],
      [attack(first, duel, { idempotencyKey: '' }), 'INVALID_INPUT', 'idempotencyKey'],
      [
        first.get(PlayDuelTurnDocument, { duelId: open.id, action: 'ATTACK', targetId: '' }),
        'DUEL_NOT_OPEN',
        'duelId',
      ],
      [stranger.get(ForfeitDuelDocument, { duelId: duel.id }), 'NOT_FOUND', 'duelId'],
      [first.get(ForfeitDuelDocument, { duelId: `duel_${'0'.repeat(16)}` }), 'NOT_FOUND', 'duelId'],
    ]) {
      expect(await result).toMatchObject({ code, field });
    }
    expect(await state()).toEqual(before);
    expect(await world.api.errorCode(ForfeitDuelDocument, { duelId: duel.id })).toBe('UNAUTHENTICATED');
  });
});

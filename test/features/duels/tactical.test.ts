import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  LegalMovesDocument,
  LiveLobbyDocument,
  LobbyDocument,
  MyDuelsDocument,
  PlayDuelTurnDocument,
} from '../../../src/client/generated.ts';
import { activeFighter } from '../../../src/features/duels/field.ts';
import { ruleSets } from '../../../src/features/duels/rule-sets.ts';
import { missDeadline, play } from '../../../src/features/duels/rules.ts';
import { standing } from '../../../src/features/duels/tactical/bot.ts';
import { after } from '../../../src/features/duels/tactical/moves.ts';
import { Refusal } from '../../../src/kernel/refusals.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { refusal } from '../goals/goals-api.ts';
import { create, duelEvents, duelist, fight, join, ratings, replay, sideToAct } from './duelists.ts';
import { begun, idOf, timing, withHealth } from './given.ts';

const TACTICAL = { rules: 'TACTICAL' } as const;
const ACTIONS = ['ATTACK', 'HEALING_LIGHT', 'SHIELD_BASH', 'MARKING_SHOT', 'FIRESTORM'] as const;
const playerToAct = (duel) => ['ann', 'bob'][duel.field.toAct];

function act(duel, action, name) {
  const { duel: next, turns } = play(
    duel,
    playerToAct(duel),
    { action, targetId: idOf(duel, name) },
    null,
    timing,
  );
  return { duel: next, log: turns[0].log.join(' ') };
}

/** The first seed whose duel of so many turns has no critical hit, and the log of each turn. */
function withoutLuck(ann, bob, moves) {
  for (let seed = 0; ; seed++) {
    let duel = begun(ann, bob, 0, { ...TACTICAL, seed });
    const logs = moves.map(([action, name]) => {
      const played = act(duel, action, name);
      duel = played.duel;
      return played.log;
    });
    if (!logs.join().includes('critical')) return logs;
  }
}

test('the first is dazed, fury grows, and each skill does what the manual says', () => {
  expect(
    withoutLuck(
      ['ARCHER', 'MAGE'],
      ['WARRIOR', 'MAGE'],
      [
        ['MARKING_SHOT', 'bob2'],
        ['SHIELD_BASH', 'ann2'],
        ['FIRESTORM', 'bob1'],
        ['HEALING_LIGHT', 'bob2'],
        ['ATTACK', 'bob2'],
      ],
    ),
  ).toEqual([
    // 25 × 0.7 × ½, less 5.
    'ann1 fires a marking shot! bob2 takes 3 damage, and is marked! Health: 77',
    // 20 × 0.7 × 1.05, less 5.
    'bob1 bashes with a shield! ann2 takes 9 damage, and is dazed! Health: 71',
    // 35 × 0.7 × 1.1 × ½, less 15; and 35 × 0.5 × 1.1 × ½ × 2, less 5.
    'ann2 casts Firestorm! bob1 takes 1 damage! Health: 149 bob2 takes 14 damage! Health: 63',
    // 35 × 1.5 × 1.15.
    'bob2 casts Healing Light! bob2 heals for 60 HP!',
    // 25 × 1.2, less 5: neither dazed nor marked any more.
    'ann1 fires a precise arrow! bob2 takes 25 damage! Health: 55',
  ]);
});

test('one blow in five is critical, at twice the power', () => {
  const logs = Array.from(
    { length: 1000 },
    (_, seed) => act(begun(['MAGE'], ['MAGE'], 0, { ...TACTICAL, seed }), 'ATTACK', 'bob1').log,
  );
  expect([...new Set(logs)].sort()).toEqual([
    'ann1 hurls a fireball! A critical hit! bob1 takes 30 damage! Health: 50',
    'ann1 hurls a fireball! bob1 takes 12 damage! Health: 68',
  ]);
  expect(logs.filter((log) => log.includes('critical')).length).toSatisfy(
    (count) => count > 160 && count < 240,
  );
});

test('a missed turn adds fury, and ends the daze', () => {
  const { field } = missDeadline(begun(['MAGE'], ['MAGE'], 0, TACTICAL), timing).duel;
  expect([field.fury, field.fighters[0].isDazed]).toEqual([105, false]);
});

test('the bot takes a sure win, and stops one', () => {
  const { botMove } = ruleSets.TACTICAL;
  const wins = withHealth(begun(['MAGE', 'MAGE'], ['MAGE', 'MAGE'], 0, TACTICAL), { bob1: 3, bob2: 3 });
  const loses = withHealth(begun(['WARRIOR'], ['MAGE'], 0, TACTICAL), { ann1: 20, bob1: 21 });
  for (const seed of 'abcde')
    expect([botMove(wins.field, seed).action, botMove(loses.field, seed).action]).toEqual([
      'FIRESTORM',
      'SHIELD_BASH',
    ]);
});

test("the bot's move is never much worse than the best that a full search of five turns finds", () => {
  const { botMove, legalMoves } = ruleSets.TACTICAL;
  const worthOf = (field, move, depth) => {
    const next = after(field, move);
    if (depth === 1 || standing(next) < -1) return -standing(next);
    return -Math.max(...legalMoves(next).map((reply) => worthOf(next, reply, depth - 1)));
  };
  for (const duel of 'abcd') {
    let { field } = begun(['MAGE', 'ARCHER'], ['WARRIOR', 'MAGE'], 0, TACTICAL);
    while (standing(field) >= -1) {
      const move = botMove(field, `${duel} ${field.fury}`);
      const best = Math.max(...legalMoves(field).map((other) => worthOf(field, other, 5)));
      expect(best - worthOf(field, move, 5)).toBeLessThanOrEqual(0.02);
      field = after(field, move);
    }
  }
});

test.each(['CLASSIC', 'TACTICAL'] as const)(
  'in a %s duel, exactly the legal moves are taken, and do what they said',
  (rules) => {
    const kind = fc.constantFrom('WARRIOR', 'MAGE', 'ARCHER');
    const { legalMoves, describeMove } = ruleSets[rules];
    const property = fc.property(
      fc.array(fc.tuple(kind, kind), { minLength: 1, maxLength: 3 }),
      fc.nat(),
      fc.infiniteStream(fc.nat()),
      (pairs, seed, choices) => {
        let duel = begun(
          pairs.map(([ann]) => ann),
          pairs.map(([, bob]) => bob),
          0,
          { rules, seed },
        );
        while (duel.status === 'ACTIVE' && duel.turnCount < 40) {
          const { field } = duel;
          const taken = ACTIONS.flatMap((action) =>
            field.fighters.map(({ id }) => ({ action, targetId: id })),
          ).flatMap((move) => {
            try {
              return [{ move, step: play(duel, playerToAct(duel), move, null, timing) }];
            } catch (error) {
              expect(error).toBeInstanceOf(Refusal);
              return [];
            }
          });
          expect(new Set(taken.map(({ move }) => move))).toEqual(new Set(legalMoves(field)));
          const { move, step } = taken[choices.next().value % taken.length];
          const [before, left] = [field, step.duel.field].map(
            ({ fighters }) => fighters.find(({ id }) => id === move.targetId).health,
          );
          const said = Number(describeMove(field, move).match(/\d+/)[0]);
          if (!step.turns[0].log[0].includes('critical'))
            expect(left).toBe(move.action === 'HEALING_LIGHT' ? before + said : Math.max(0, before - said));
          expect(step.turns[0].actorId).toBe(activeFighter(field).id);
          duel = step.duel;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 15 });
  },
);

onEachStore('tactical duels', {}, (world) => {
  const BOTH = ['TACTICAL', 'CLASSIC'];

  test('are met only by asking: in the lobby, among invitations, and at the seat', async () => {
    const [host, guest] = [await duelist(world), await duelist(world)];
    const opened = [];
    for (const rules of ['CLASSIC', 'TACTICAL', 'CLASSIC', 'TACTICAL']) {
      world.advance(10);
      opened.unshift((await create(host, { rules })).id);
    }
    const invitation = await create(host, { ...TACTICAL, opponentId: guest.id });
    const page = (variables) => world.api.get(LobbyDocument, { status: 'WAITING', ...variables });
    const ids = (duels) => duels.map(({ id }) => id);
    expect(ids((await page({})).nodes)).toEqual([opened[1], opened[3]]);
    const first = await page({ rules: BOTH, first: 3 });
    const second = await page({ rules: BOTH, after: first.pageInfo.endCursor });
    expect([first.totalCount, ...ids([...first.nodes, ...second.nodes])]).toEqual([4, ...opened]);
    await expect(page({ rules: [] })).rejects.toThrow('at least one');
    expect((await guest.get(MyDuelsDocument)).duelInvitations).toEqual([]);
    expect(ids((await guest.get(MyDuelsDocument, { rules: BOTH })).duelInvitations)).toEqual([invitation.id]);

    expect(await duelEvents(guest)).toMatchObject([{ type: 'TacticalDuelOffered' }]);

    const live = world.api.subscribe(LiveLobbyDocument, { status: 'WAITING', rules: BOTH });
    await live.take(1);
    expect(await join(guest, { id: opened[0] })).toEqual(refusal('DUEL_NOT_OPEN', 'rules', 'TACTICAL'));
    expect(await join(guest, { id: opened[1] }, TACTICAL)).toEqual(
      refusal('DUEL_NOT_OPEN', 'rules', 'CLASSIC'),
    );
    ok(await join(guest, { id: opened[0] }, TACTICAL));
    await expect.poll(() => ids(live.events.at(-1))).toEqual(opened.slice(1));
    live.close();
  });

  test('are played from their legal moves, once on a retry, and rated and replayed like any', async () => {
    const players = [
      await duelist(world, { classes: ['ARCHER'] }),
      await duelist(world, { classes: ['ARCHER'] }),
    ];
    const { duel } = ok(await join(players[1], await create(players[0], TACTICAL), TACTICAL));
    const duelId = duel.id;
    const { legalMoves } = await world.api.get(LegalMovesDocument, { duelId });
    expect(legalMoves.map(({ description }) => description)).toEqual(['Deals 2.', 'Deals 1, and marks it.']);
    const send = (action) =>
      players[sideToAct(duel)].get(PlayDuelTurnDocument, {
        duelId,
        action,
        targetId: legalMoves[1].targetId,
        idempotencyKey: action,
      });
    expect((await send('FIRESTORM')).code).toBe('MISSING_ABILITY');
    ok(await send('MARKING_SHOT'));
    const { duel: marked } = ok(await send('MARKING_SHOT'));
    expect(marked.turnCount).toBe(2);
    await fight(players, marked);
    const { turns } = await replay(world.api, duel);
    expect(
      turns
        .slice(0, 2)
        .map(({ fury, fighters }) => [fury, ...fighters.flatMap(({ conditions }) => conditions)]),
    ).toEqual([
      [100, 'DAZED'],
      [105, 'MARKED'],
    ]);
    expect((await ratings(...players)).sort()).toEqual([1016, 984]);
    expect((await world.api.get(LegalMovesDocument, { duelId })).legalMoves).toEqual([]);
  });

  test("a sandbox player's duel against the bot is the same each time", async () => {
    async function logOf(seed) {
      const player = await duelist(world, { seed, classes: ['MAGE', 'ARCHER'] });
      const duel = await fight([player], await create(player, { ...TACTICAL, againstBot: true }));
      return (await replay(player, duel)).turns.flatMap(({ log }) => log);
    }
    const log = await logOf('a');
    expect(await logOf('a')).toEqual(log);
    expect(await logOf('b')).not.toEqual(log);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classes } from '../../../src/features/characters/classes.ts';
import { legalMoves } from '../../../src/features/duels/classic/combat.ts';
import { ratingChange } from '../../../src/features/duels/elo.ts';
import { activeFighter, type DuelAction } from '../../../src/features/duels/field.ts';
import {
  type Duel,
  forfeit,
  join,
  missDeadline,
  play,
  ratingChangeOf,
  type Step,
} from '../../../src/features/duels/rules.ts';
import { begun, entrant, idOf, opened, timing, withHealth } from './given.ts';

const refusal = (code: string, field?: string) => expect.objectContaining({ code, field });
const log = (step: Step) => step.turns.flatMap((turn) => turn.log);
const playerToAct = (duel: Duel) => (duel.field.toAct === 0 ? 'ann' : 'bob');
const act = (duel: Duel, action: DuelAction, target: string) =>
  play(duel, playerToAct(duel), { action, targetId: idOf(duel, target) }, null, timing);

describe('before the start', () => {
  test('a waiting duel has no turn, and joining makes turn 1', () => {
    const { duel, turns } = opened(['MAGE'], { firstSide: 1 });
    expect(turns).toEqual([]);
    expect(duel).toMatchObject({ status: 'WAITING', turnCount: 0, deadline: 1_600_000 });

    const started = join(duel, entrant('bob', ['ARCHER']), [1000, 1000], timing);
    expect(started.turns).toMatchObject([{ number: 1, action: null, deadline: 1_030_000 }]);
    expect(log(started)).toEqual(['The duel begins!', 'bob1 goes first.']);
  });

  test('only the invitee, with a team of the same size, can join', () => {
    const { duel } = opened(['MAGE'], { inviteeId: 'bob' });
    const joining = (id: string, size: number) => () =>
      join(duel, entrant(id, Array(size).fill('MAGE')), [0, 0], timing);
    expect(joining('ann', 1)).toThrow(refusal('DUEL_NOT_OPEN', 'duelId'));
    expect(joining('cat', 1)).toThrow(refusal('DUEL_NOT_OPEN', 'duelId'));
    expect(joining('bob', 2)).toThrow(refusal('INVALID_INPUT', 'characterIds'));
    expect(joining('bob', 1)().duel.status).toBe('ACTIVE');
  });

  test('a lapsed or withdrawn duel gets a final turn and no winner', () => {
    const { duel } = opened(['MAGE']);
    expect(missDeadline(duel, timing).turns).toMatchObject([
      { number: 1, endReason: 'LAPSED', winningSide: null },
    ]);
    expect(forfeit(duel, 'ann', timing).turns).toMatchObject([
      { number: 1, endReason: 'WITHDRAWN', winningSide: null },
    ]);
  });

  test('a bot that begins has moved by the time the duel is open', () => {
    const step = opened(['WARRIOR'], { againstBot: true, firstSide: 1 });
    expect(log(step).slice(2)).toEqual([
      'Bot Warrior swings a mighty sword!',
      'ann1 takes 5 damage! Health: 145',
    ]);
    expect(step.duel).toMatchObject({ turnCount: 2, ratings: null, field: { toAct: 0 } });
  });
});

describe('turns', () => {
  test('sides alternate, and within a side the living act in the order listed', () => {
    let duel = withHealth(begun(['WARRIOR', 'WARRIOR', 'WARRIOR'], ['WARRIOR', 'WARRIOR', 'WARRIOR'], 1), {
      ann2: 0,
    });
    const order = [];
    for (let turn = 0; turn < 8; turn++) {
      order.push(activeFighter(duel.field).name);
      duel = act(duel, 'ATTACK', duel.field.toAct === 0 ? 'bob1' : 'ann1').duel;
    }
    expect(order).toEqual(['bob1', 'ann1', 'bob2', 'ann3', 'bob3', 'ann1', 'bob1', 'ann3']);
  });

  test('Healing Light costs 25 mana and heals the caster or a teammate by 20', () => {
    const duel = withHealth(begun(['MAGE', 'ARCHER'], ['MAGE', 'MAGE']), { ann1: 70, ann2: 50 });
    const self = act(duel, 'HEALING_LIGHT', 'ann1');
    expect(self.duel.field.fighters[0]).toMatchObject({ health: 80, mana: 75 });
    const mate = act(duel, 'HEALING_LIGHT', 'ann2');
    expect(mate.duel.field.fighters.slice(0, 2)).toMatchObject([
      { health: 70, mana: 75 },
      { health: 70, mana: null },
    ]);
    expect(log(mate)).toEqual(['ann1 casts Healing Light!', 'ann2 heals for 20 HP!']);
  });

  test.each([
    ['ATTACK', 'ann1', 'INVALID_INPUT'],
    ['ATTACK', 'bob2', 'INVALID_INPUT'],
    ['ATTACK', 'stranger', 'NOT_FOUND'],
    ['HEALING_LIGHT', 'bob1', 'INVALID_INPUT'],
    ['HEALING_LIGHT', 'ann2', 'INVALID_INPUT'],
  ] as const)('%s refuses %s as its target', (action, target, code) => {
    const duel = withHealth(begun(['MAGE', 'MAGE'], ['MAGE', 'MAGE']), { ann2: 0, bob2: 0 });
    expect(() => act(duel, action, target)).toThrow(refusal(code, 'targetId'));
  });

  test('only a mage heals, and only four times', () => {
    expect(() => act(begun(['ARCHER'], ['MAGE']), 'HEALING_LIGHT', 'ann1')).toThrow(
      refusal('MISSING_ABILITY'),
    );
    let duel = begun(['MAGE'], ['WARRIOR']);
    for (let cast = 0; cast < 4; cast++)
      duel = act(act(duel, 'HEALING_LIGHT', 'ann1').duel, 'ATTACK', 'ann1').duel;
    expect(() => act(duel, 'HEALING_LIGHT', 'ann1')).toThrow(refusal('NOT_ENOUGH_MANA'));
  });

  test('a turn is refused out of turn, from a spectator, or under another number', () => {
    const duel = begun(['MAGE'], ['MAGE']);
    const playing = (id: string, turn: number | null) => () =>
      play(duel, id, { action: 'ATTACK', targetId: idOf(duel, 'bob1') }, turn, timing);
    expect(playing('bob', null)).toThrow(refusal('NOT_YOUR_TURN'));
    expect(playing('cat', 2)).toThrow(refusal('NOT_YOUR_TURN', 'duelId'));
    expect(playing('ann', 1)).toThrow(refusal('STALE_TURN', 'expectedTurn'));
    expect(playing('ann', 3)).toThrow(refusal('STALE_TURN', 'expectedTurn'));
    expect(playing('ann', 2)().duel.turnCount).toBe(2);
  });
});

describe('the end', () => {
  test('a side with no living fighter loses', () => {
    const step = act(withHealth(begun(['MAGE'], ['ARCHER']), { bob1: 25 }), 'ATTACK', 'bob1');
    expect(step.turns).toMatchObject([
      { endReason: 'KNOCKOUT', winningSide: 0, amount: 25, activeFighterId: null, deadline: null },
    ]);
    expect([ratingChangeOf(step.duel, 0), ratingChangeOf(step.duel, 1)]).toEqual([16, -16]);
    expect(() => forfeit(step.duel, 'ann', timing)).toThrow(refusal('DUEL_NOT_OPEN', 'duelId'));
  });

  test('three missed turns in a row lose, and a played one starts the count again', () => {
    let duel = begun(['WARRIOR'], ['WARRIOR']);
    for (const annPlays of [false, false, true, false, false]) {
      duel = (annPlays ? act(duel, 'ATTACK', 'bob1') : missDeadline(duel, timing)).duel;
      duel = act(duel, 'ATTACK', 'ann1').duel;
    }
    expect(missDeadline(duel, timing).duel).toMatchObject({ endReason: 'TIMEOUT', winningSide: 1 });
  });

  test('turn 200 ends the duel in a draw, unless it is a knockout', () => {
    const duel = { ...begun(['MAGE'], ['MAGE']), turnCount: 199 };
    expect(act({ ...duel, turnCount: 198 }, 'ATTACK', 'bob1').duel.status).toBe('ACTIVE');
    expect(act(duel, 'ATTACK', 'bob1').duel).toMatchObject({
      turnCount: 200,
      endReason: 'DRAW',
      winningSide: null,
    });
    expect(act(withHealth(duel, { bob1: 1 }), 'ATTACK', 'bob1').duel.endReason).toBe('KNOCKOUT');
  });

  test('a duel with a sandbox player is unrated', () => {
    const { duel } = join(opened(['MAGE']).duel, entrant('bob', ['MAGE'], true), [1000, 1000], timing);
    expect(ratingChangeOf(forfeit(duel, 'bob', timing).duel, 0)).toBeNull();
  });

  test.each([
    [1000, 1000, 1, 16],
    [1000, 1000, 0.5, 0],
    [1200, 1000, 1, 8],
    [1200, 1000, 0, -24],
    [1200, 1000, 0.5, -8],
    [1000, 1400, 1, 29],
  ] as const)('a rating of %d against %d, scoring %d, moves by %d', (own, other, score, change) => {
    expect(ratingChange(own, other, score)).toBe(change);
  });
});

test('any duel ends, with consecutive turns, and health and mana in range', () => {
  const kind = fc.constantFrom('WARRIOR', 'MAGE', 'ARCHER');
  const pairs = fc.array(fc.tuple(kind, kind), { minLength: 1, maxLength: 3 });
  const property = fc.property(
    pairs,
    fc.boolean(),
    fc.infiniteStream(fc.nat(59)),
    (teams, againstBot, choices) => {
      const ann = teams.map(([own]) => own);
      let duel = againstBot
        ? opened(ann, { againstBot }).duel
        : begun(
            ann,
            teams.map(([, other]) => other),
          );
      const numbers = [1];
      while (duel.status === 'ACTIVE' && numbers.length <= 200) {
        const choice = choices.next().value;
        const moves = legalMoves(duel.field);
        const step =
          choice < 6
            ? missDeadline(duel, timing)
            : play(duel, playerToAct(duel), moves[choice % moves.length], null, timing);
        duel = step.duel;
        numbers.push(...step.turns.map((turn) => turn.number));
        const outOfRange = duel.field.fighters.filter(
          (each) => each.health < 0 || each.health > classes[each.class].maxHealth || (each.mana ?? 0) < 0,
        );
        expect(outOfRange).toEqual([]);
      }
      expect(duel.status).toBe('OVER');
      expect(numbers).toEqual(Array.from({ length: duel.turnCount }, (_, index) => index + 1));
    },
  );
  fc.assert(property, { seed: 5, numRuns: 100 });
});

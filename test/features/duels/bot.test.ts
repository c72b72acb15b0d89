import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botTeam } from '../../../src/features/duels/challenge.ts';
import { botMove } from '../../../src/features/duels/classic/bot.ts';
import { legalMoves } from '../../../src/features/duels/classic/combat.ts';
import { play } from '../../../src/features/duels/rules.ts';
import { begun, idOf, opened, timing, withHealth } from './given.ts';

test("the bot mirrors its opponent's classes, under names that differ", () => {
  const team = botTeam([{ class: 'MAGE' }, { class: 'ARCHER' }, { class: 'MAGE' }]);
  expect(team.map(({ name }) => name)).toEqual(['Bot Mage 1', 'Bot Archer', 'Bot Mage 3']);
});

test('the bot finishes off the weak, even when it is wounded itself', () => {
  const duel = withHealth(begun(['MAGE', 'WARRIOR'], ['MAGE', 'MAGE'], 1), { ann2: 20, bob1: 20 });
  expect(botMove(duel.field)).toEqual({ action: 'ATTACK', targetId: idOf(duel, 'ann2') });
});

test('the bot heals when that wins the duel, and not when it only puts off the end', () => {
  const wins = withHealth(begun(['WARRIOR'], ['MAGE'], 1), { ann1: 40, bob1: 15 });
  expect(botMove(wins.field)).toEqual({ action: 'HEALING_LIGHT', targetId: idOf(wins, 'bob1') });
  const futile = withHealth(begun(['MAGE'], ['MAGE'], 1), { bob1: 40 });
  expect(botMove(futile.field).action).toBe('ATTACK');
});

test('the bot beats a random player in well over half of mirrored 3-against-3 duels', () => {
  const kinds = ['WARRIOR', 'MAGE', 'ARCHER'] as const;
  const teams = kinds.flatMap((a) => kinds.flatMap((b) => kinds.map((c) => [a, b, c])));
  const [choices] = fc.sample(fc.noBias(fc.infiniteStream(fc.noBias(fc.nat(59)))), { seed: 1, numRuns: 1 });
  const results = { won: 0, lost: 0, drawn: 0 };
  for (const team of teams) {
    for (let round = 0; round < 20; round++) {
      let { duel } = opened(team, { againstBot: true, firstSide: round % 2 === 0 ? 0 : 1 });
      while (duel.status === 'ACTIVE') {
        const moves = legalMoves(duel.field);
        duel = play(duel, 'ann', moves[choices.next().value % moves.length], null, timing).duel;
      }
      results[duel.winningSide === null ? 'drawn' : duel.winningSide === 1 ? 'won' : 'lost']++;
    }
  }
  // docs/duels.md quotes these figures.
  expect(results).toEqual({ won: 513, lost: 27, drawn: 0 });
});

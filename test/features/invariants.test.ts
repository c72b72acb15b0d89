import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onEachStore } from '../support/world.ts';
import { commands, play, rules, stateOf } from './random-play.ts';

const sum = (list, of) => list.reduce((total, item) => total + of(item), 0);
const prices = { POKE: 10, GREAT: 25, ULTRA: 50, MASTER: 1000, FAST: 30, HEAVY: 30, HEAL: 20 };

onEachStore('random play', { rules }, (world) => {
  test('keeps every invariant after every command', async () => {
    const met = new Set();
    const property = fc.asyncProperty(fc.nat(), commands, async (seed, list) => {
      const player = await world.newPlayer({ seed: String(seed) });
      // It gets only the commands that succeed, so it stays the same only if refusals draw nothing.
      const twin = await world.newPlayer({ seed: String(seed) });
      const ofTwin = (value) => JSON.parse(JSON.stringify(value).replaceAll(player.id, twin.id));
      const balls = { POKE: 3, GREAT: 1, ULTRA: 1, MASTER: 1, FAST: 0, HEAVY: 0, HEAL: 0 };
      let spent = 0;
      let state = await stateOf(player);

      for (const command of list) {
        const before = state;
        const result = await play(player, before, command);
        state = await stateOf(player);
        met.add(result.code ?? result.turn?.outcome ?? command.name);
        if (result.code) {
          expect(state).toEqual(before);
          continue;
        }
        await play(twin, ofTwin(before), command);
        if (command.name === 'ThrowBall') balls[command.ball]--;
        if (command.name === 'BuyBalls') {
          balls[command.ball] += command.count;
          spent += command.count * prices[command.ball];
        }

        expect(state.bag.map(({ ball, count }) => [ball, count])).toEqual(
          Object.entries(balls).filter(([, count]) => count !== 0),
        );
        expect(sum(state.bag, ({ count }) => count)).toBeLessThanOrEqual(6);
        const { seen, captured } = state.pokedex;
        expect(seen.nodes.filter(({ captures, encounters }) => captures > encounters)).toEqual([]);
        expect(sum(seen.nodes, ({ captures }) => captures)).toBe(captured.totalCount);
        expect([...state.party, ...captured.nodes].filter(({ hp, maxHp }) => hp < 0 || hp > maxHp)).toEqual(
          [],
        );
        expect(
          state.characters.filter(
            ({ health, maxHealth, mana }) => health < 0 || health > maxHealth || mana < 0,
          ),
        ).toEqual([]);
        expect(state.score).toBe(
          sum(state.goals.nodes, (goal) => sum(goal.records.nodes, ({ points }) => points)),
        );
        expect(state.coins).toBe(state.score - spent);
      }
      expect(await stateOf(twin)).toEqual(ofTwin(state));
    });
    await fc.assert(property, { seed: 20_261, numRuns: 6, endOnFailure: true });
    expect([...met]).toEqual(
      expect.arrayContaining([
        'CAPTURED',
        'BuyBalls',
        'Strike',
        'Damage',
        'RecordEvent',
        'INVALID_INPUT',
        'GOAL_COMPLETE',
      ]),
    );
  }, 180_000);
});

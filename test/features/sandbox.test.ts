import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { MoveDocument, ThrowBallDocument } from '../../src/client/generated.ts';
import { ok } from '../support/api.ts';
import { programs } from '../support/programs.ts';
import { onEachStore, World } from '../support/world.ts';
import { commands, play, rules, stateOf } from './random-play.ts';

test.skipIf(!programs.redis)(
  'one seed and one list of commands give the same game on both stores, and another seed does not',
  async () => {
    const [list] = fc.sample(commands, { seed: 7, numRuns: 1 });
    const game = async (store, seed) => {
      const world = await new World(store, { rules }).start();
      onTestFinished(() => world.stop());
      const player = await world.newPlayer({ seed });
      const story = [];
      for (const command of list) {
        const state = await stateOf(player);
        story.push(state, await play(player, state, command));
      }
      return JSON.stringify(story)
        .replaceAll(player.id, 'ID')
        .replace(/"\d{4}-\d\d-\d\d[^"]*"/g, '"TIME"');
    };
    const embedded = await game('embedded', 'both');
    expect(embedded).toContain('THROW');
    expect(await game('redis', 'both')).toBe(embedded);
    expect(await game('embedded', 'other')).not.toBe(embedded);
  },
);

// Clients' own tests rest on this, and docs/rules.md shows it. It must never change.
onEachStore('with the default rules', {}, (world) => {
  test('the seed demo-4277 meets and catches a Pikachu', async () => {
    const player = await world.newPlayer({ seed: 'demo-4277' });
    expect(ok(await player.get(MoveDocument, { direction: 'RIGHT' })).battle).toBeNull();
    const { position, battle } = ok(await player.get(MoveDocument, { direction: 'RIGHT' }));
    expect([position, battle.pokemon]).toMatchObject([
      { x: 8, y: 6 },
      { species: { name: 'Pikachu' }, level: 1 },
    ]);
    const { turn } = ok(await player.get(ThrowBallDocument, { ball: 'POKE' }));
    expect(turn).toMatchObject({ chance: 0.446, outcome: 'CAPTURED' });
  });
});

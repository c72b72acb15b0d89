import { expect, test } from 'vitest';
import {
  CreateGoalDocument,
  DeletePlayerDocument,
  MeDocument,
  RecordEventDocument,
  unwrap,
} from '../../src/client/index.ts';
import {
  addCoins,
  builtIn,
  defineFeature,
  goalRecorded,
  on,
  playerCreated,
  playerDeleted,
  profileOf,
  refuse,
} from '../../src/index.ts';
import { testServer } from '../support/test-server.ts';

test("a reaction is part of the commit: it happens once for a key, and its refusal undoes the other feature's work", async () => {
  const doubling = defineFeature({
    name: 'doubling',
    needs: [builtIn.goals],
    handlers: [
      on(playerCreated, (tx) => addCoins(tx, 1)),
      on(goalRecorded, async (tx, { points }) => {
        if (addCoins(tx, points) > 30) throw refuse.limitReached('That is enough for today.');
      }),
    ],
  });
  const player = await (await testServer({ features: [doubling] })).newPlayer();
  const input = { kind: 'ETERNAL', name: 'Walk', points: 10 } as const;
  const goalId = unwrap((await player.request(CreateGoalDocument, { input })).createGoal).goal.id;
  const record = async (idempotencyKey) =>
    (await player.request(RecordEventDocument, { goalId, idempotencyKey })).recordEvent;

  await record('first');
  expect(await record('first')).toMatchObject({ player: { coins: 21 } });
  expect(await record('second')).toMatchObject({ code: 'LIMIT_REACHED' });
  expect((await player.request(MeDocument)).me).toMatchObject({ coins: 21, sequence: 2 });
});

test('a feature hears of a deletion while it can read the player, and cleans up before they are erased', async () => {
  const seen: unknown[] = [];
  const tidy = defineFeature({
    name: 'tidy',
    needs: [builtIn.accounts],
    handlers: [on(playerDeleted, (tx) => seen.push(profileOf(tx).name))],
    cleanUp: async (game, id) => seen.push(profileOf(await game.aggregates.view(`player:${id}`)).deleted),
  });
  const server = await testServer({ features: [tidy] });
  await (await server.newPlayer({ name: 'Ann' })).request(DeletePlayerDocument);
  await server.advance(0);
  expect(seen).toEqual(['Ann', true]);
});

import { expect, test } from 'vitest';
import {
  FleeDocument,
  MoveDocument,
  StrikeDocument,
  ThrowBallDocument,
  TrainerDocument,
} from '../../../src/client/generated.ts';
import { rules } from '../../engine/rig.ts';
import { ok } from '../../support/api.ts';
import { onStore } from '../../support/world.ts';

onStore('embedded', 'a click from a screen that is behind', { rules }, (world) => {
  const step = async (player, direction) => ok(await player.get(MoveDocument, { direction })).battle.id;

  test.each([
    ['throwBall', ThrowBallDocument],
    ['strike', StrikeDocument],
    ['flee', FleeDocument],
  ])('%s in an older battle is refused, and changes nothing', async (_, document) => {
    const player = await world.newPlayer();
    const older = await step(player, 'DOWN');
    ok(await player.get(ThrowBallDocument, { ball: 'MASTER', battleId: older, expectedTurn: 2 }));
    const newer = await step(player, 'RIGHT');
    const before = await player.get(TrainerDocument);

    expect(await player.get(document, { ball: 'POKE', battleId: older, expectedTurn: 2 })).toMatchObject({
      code: 'STALE_TURN',
      field: 'battleId',
    });
    expect(await player.get(document, { ball: 'POKE', battleId: newer, expectedTurn: 1 })).toMatchObject({
      code: 'STALE_TURN',
      field: 'expectedTurn',
    });
    expect(await player.get(TrainerDocument)).toEqual(before);
    expect(await player.get(document, { ball: 'POKE', battleId: newer, expectedTurn: 2 })).toMatchObject({
      turn: { number: 2 },
    });
  });

  test('a double click throws one ball, and a repeat of its key still succeeds', async () => {
    const player = await world.newPlayer({ seed: 'a miss' });
    const click = { ball: 'POKE', battleId: await step(player, 'DOWN'), expectedTurn: 2 } as const;
    const first = await player.get(ThrowBallDocument, { ...click, idempotencyKey: 'k' });
    expect(await player.get(ThrowBallDocument, click)).toMatchObject({
      code: 'STALE_TURN',
      field: 'expectedTurn',
    });
    expect(await player.get(ThrowBallDocument, { ...click, idempotencyKey: 'k' })).toEqual(first);
  });
});

import { expect, test } from 'vitest';
import {
  BattleTurnsDocument,
  CapturedPokemonDocument,
  MoveDocument,
  PlayerEventsDocument,
  ThrowBallDocument,
  TrainerDocument,
} from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';

const rules = {
  capture: { map: ['Cw'], encounterChance: 1, species: { min: 25, max: 25 }, levels: { min: 5, max: 5 } },
};

onEachStore('a first catch', { rules }, (world) => {
  test.each(['ws', 'sse'])('is watched over %s, and is still there after a restart', async (transport) => {
    const player = await world.newPlayer();
    const events = player.subscribe(PlayerEventsDocument, { after: 0 }, transport);
    const { battle } = ok(await player.get(MoveDocument, { direction: 'RIGHT' }));
    const spectator = world.api.subscribe(BattleTurnsDocument, { battleId: battle?.id ?? '' }, transport);
    await spectator.take(1);

    await player.get(ThrowBallDocument, { ball: 'MASTER', idempotencyKey: 'throw' });

    expect(await spectator.ended).toBeUndefined();
    expect(spectator.events.map(({ number, log, isFinal }) => [number, log, isFinal])).toEqual([
      [1, ['A wild Pikachu (level 5) appears!'], false],
      [2, ['The trainer throws the Master Ball.', 'Pikachu is caught!'], true],
    ]);
    expect(
      (await events.take(4)).map((event) => [event.sequence, event.__typename, event.idempotencyKey]),
    ).toEqual([
      [1, 'TrainerMoved', null],
      [2, 'PokemonEncountered', null],
      [3, 'BallThrown', 'throw'],
      [4, 'PokemonCaught', 'throw'],
    ]);

    const before = await player.get(TrainerDocument);
    await world.restart();
    expect(await player.via(world).get(TrainerDocument)).toEqual(before);
    const { captured } = await player.via(world).get(CapturedPokemonDocument);
    expect(captured.nodes).toMatchObject([{ species: { name: 'Pikachu' }, level: 5, caughtWith: 'MASTER' }]);
  });
});

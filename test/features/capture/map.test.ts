import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  BuyBallsDocument,
  MoveDocument,
  SetPartyDocument,
  TrainerDocument,
  WorldDocument,
} from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';

onEachStore('the map', { rules: { capture: { map: ['C.w', '..#'], encounterChance: 1 } } }, (world) => {
  const move = (player, direction) => player.get(MoveDocument, { direction });

  test('is a grid with a width and a height', async () => {
    expect(await world.api.get(WorldDocument)).toEqual({ width: 3, height: 2, rows: ['C.w', '..#'] });
  });

  test('a move goes one tile, and meets nothing outside the grass', async () => {
    const player = await world.newPlayer();
    const steps = [];
    for (const direction of ['DOWN', 'RIGHT', 'UP', 'LEFT']) {
      const { position, battle } = ok(await move(player, direction));
      steps.push([position.x, position.y, battle]);
    }
    expect(steps).toEqual([
      [0, 1, null],
      [1, 1, null],
      [1, 0, null],
      [0, 0, null],
    ]);
  });

  test('a move off the map or into a blocked tile is refused, and changes nothing', async () => {
    const player = await world.newPlayer();
    expect(await move(player, 'UP')).toMatchObject({ code: 'BLOCKED', field: 'direction' });
    expect(await move(player, 'LEFT')).toMatchObject({ code: 'BLOCKED' });
    await move(player, 'DOWN');
    await move(player, 'RIGHT');
    expect(await move(player, 'DOWN')).toMatchObject({ code: 'BLOCKED' });
    expect(await move(player, 'RIGHT')).toMatchObject({ code: 'BLOCKED' });
    expect(await player.get(TrainerDocument)).toMatchObject({ position: { x: 1, y: 1 }, sequence: 2 });
  });

  test('in a battle there is no moving, buying or changing the party', async () => {
    const player = await world.newPlayer();
    await move(player, 'RIGHT');
    expect(ok(await move(player, 'RIGHT')).battle).toMatchObject({
      status: 'ACTIVE',
      turnCount: 1,
      outcome: null,
    });
    expect(await move(player, 'LEFT')).toMatchObject({ code: 'IN_BATTLE' });
    expect(await player.get(BuyBallsDocument, { ball: 'POKE' })).toMatchObject({ code: 'IN_BATTLE' });
    expect(await player.get(SetPartyDocument, { pokemonIds: [] })).toMatchObject({ code: 'IN_BATTLE' });
  });

  test('a trainer whom a new map leaves in a wall is at the new camp', async () => {
    const player = await world.newPlayer();
    writeFileSync(world.env.RULES_FILE, JSON.stringify({ capture: { map: ['#..', '..C'] } }));
    await world.restart();
    expect((await player.via(world).get(TrainerDocument)).position).toEqual({ x: 2, y: 1 });
  });
});

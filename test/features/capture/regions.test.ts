import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  MoveDocument,
  RegionsDocument,
  TrainerDocument,
  TravelDocument,
  WorldDocument,
} from '../../../src/client/generated.ts';
import { campOf, canStand } from '../../../src/features/capture/map.ts';
import { allRegions, drawSpecies } from '../../../src/features/capture/regions.ts';
import { captureRules } from '../../../src/features/capture/settings.ts';
import { allSpecies, speciesOf } from '../../../src/features/pokedex/index.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { refusal } from '../goals/goals-api.ts';
import { capture, meet, only } from './trainer.ts';

const regions = allRegions(captureRules.schema.parse({}));

/** What draws at even steps from 0 to 1 meet. */
const sweep = (region) => Array.from({ length: 5000 }, (_, step) => drawSpecies(region, () => step / 5000));

test('there are nine regions, each with its own map, ten species apart', () => {
  expect(regions.map(({ speciesNeeded }) => speciesNeeded)).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80]);
  expect(new Set(regions.map(({ map }) => map.join())).size).toBe(9);
});

test.each(regions)('all the grass and ground of $name can be walked to from its camp', ({ map }) => {
  const tiles = map.map((row) => [...row]);
  function tread({ x, y }) {
    if (!canStand(map, { x, y }) || tiles[y][x] === '#') return;
    tiles[y][x] = '#';
    for (const by of [-1, 1])
      for (const next of [
        { x: x + by, y },
        { x, y: y + by },
      ])
        tread(next);
  }
  tread(campOf(map));
  expect(tiles.map((row) => row.join('')).filter((row) => /[^#]/.test(row))).toEqual([]);
  expect(map.join('').match(/w/g).length).toBeGreaterThan(35);
});

test('every species can be met, in the region of its generation', () => {
  const met = regions.flatMap((region) =>
    [...new Set(sweep(region))].map((number) => [number, region.number]),
  );
  expect(met).toEqual(allSpecies.map(({ number, generation }) => [number, generation]));
});

test('a legend is as likely as any in region 1, and a twentieth of a common species beyond', () => {
  const ratio = (region, common, legend) => {
    expect([common, legend].map((number) => speciesOf(number).rarity)).toEqual(['COMMON', 'LEGENDARY']);
    const draws = sweep(region);
    return (
      draws.filter((number) => number === common).length / draws.filter((number) => number === legend).length
    );
  };
  expect(ratio(regions[0], 10, 150)).toBeCloseTo(1, 1);
  expect(ratio(regions[1], 161, 249)).toSatisfy((times) => times > 15 && times < 25);
});

const isle = { name: 'Isle', map: ['ww', '.C'], species: only(700), levels: only(42) };
const rules = { capture: { map: ['Cww'], encounterChance: 1, regions: [isle], speciesPerRegion: 1 } };

onEachStore("an operator's regions", { rules }, (world) => {
  const move = async (player, direction) => ok(await player.get(MoveDocument, { direction }));
  const travel = (player, region) => player.get(TravelDocument, { region });

  async function explorer() {
    const player = await world.newPlayer();
    await capture(player);
    await move(player, 'LEFT');
    return player;
  }

  test('are listed, with their maps and species', async () => {
    expect(await world.api.get(RegionsDocument)).toEqual([
      { number: 1, name: 'Tallgrass Meadow', speciesNeeded: 0 },
      { number: 2, name: 'Isle', speciesNeeded: 1 },
    ]);
    expect((await world.api.get(WorldDocument, { region: 2 })).rows).toEqual(isle.map);
    expect(await world.api.get('{ species(number: 700) { regions { name } } }')).toEqual({
      regions: [{ name: 'Isle' }],
    });
    for (const region of [0, 3])
      await expect(world.api.get(WorldDocument, { region })).rejects.toThrow('must be from 1 to 2');
  });

  test('a journey needs the species, the camp, and no battle', async () => {
    const player = await world.newPlayer();
    expect(await travel(player, 2)).toEqual(refusal('LOCKED', 'region', 'You own 0'));
    for (const region of [0, 3]) expect(await travel(player, region)).toEqual(refusal('NOT_FOUND', 'region'));
    await capture(player);
    expect(await travel(player, 2)).toEqual(refusal('BLOCKED', null, 'camp'));
    await meet(player);
    expect((await travel(player, 2)).code).toBe('IN_BATTLE');
  });

  test("go from camp to camp, where the region's own map and Pokémon are", async () => {
    const player = await explorer();
    expect(ok(await travel(player, 2)).player).toMatchObject({
      region: { name: 'Isle' },
      position: { x: 1, y: 1 },
    });
    expect(ok(await travel(player, 1)).player.position).toEqual({ x: 0, y: 0 });
    ok(await travel(player, 2));
    expect((await move(player, 'UP')).battle.pokemon).toMatchObject({ level: 42, species: { number: 700 } });
  });

  test('a trainer whose region is taken out of the rules is in the first', async () => {
    const player = await explorer();
    ok(await travel(player, 2));
    writeFileSync(world.env.RULES_FILE, JSON.stringify({ capture: { map: ['Cww'], regions: [] } }));
    await world.restart();
    expect(await player.via(world).get(TrainerDocument)).toMatchObject({
      region: { number: 1 },
      position: { x: 0, y: 0 },
    });
  });
});

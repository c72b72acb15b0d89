import { expect, test } from 'vitest';
import { TrainerDocument } from '../../src/client/index.ts';
import { playerAggregate } from '../../src/core/players/profile.ts';
import { givePokemon } from '../../src/features/capture/index.ts';
import { addCandy } from '../../src/features/check-ins/index.ts';
import { faultsOn } from './faults.ts';
import { inBrowser, press, shows } from './visitors.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
const rules = {
  capture: {
    encounterChance: 1,
    levels: { min: 1, max: 1 },
    species: { min: 4, max: 4 },
    speciesPerRegion: 2,
  },
};

inBrowser('growing and travelling', { rules }, (world, visit) => {
  async function trainerOf(species, level, candy) {
    const player = await world.newPlayer();
    await world.game.aggregates.run(playerAggregate(player.id), {
      decide: (tx) => void [givePokemon(tx, species, level), addCandy(tx, candy)],
    });
    return player;
  }

  test('a newcomer is led round the loop once, through a reload', async () => {
    const page = await visit('/', PHONE);
    await page.getByLabel('Your name').fill('Ash');
    await press(page, 'Play as a guest');
    await shows(page, '1 of 5 Set a goal');
    expect(await faultsOn(page)).toEqual([]);
    await press(page, 'Read a page');
    await shows(page, '2 of 5');
    await press(page, 'Tick Read a page');
    await shows(page, '3 of 5');
    await page.reload();
    await page.getByRole('link', { name: 'To the map' }).click();
    for (const _ of [1, 2]) await press(page, 'Walk right');
    await page.getByRole('button', { name: /Master Ball/ }).click();
    await shows(page, '4 of 5');
    await press(page, 'Back to the map');
    await press(page, 'Shop');
    await page.getByRole('button', { name: /^Buy a Poké Ball/ }).click();
    await press(page, 'Close');
    await shows(page, /5 of 5.*15 candy, and Charmander can evolve/s);
    await press(page, 'Train Charmander');
    await press(page, 'Give a candy');
    await shows(page, 'Charmander, level 2');
    await press(page, 'Close');
    await shows(page, 'That is the whole loop');
    await press(page, 'End the tour');
    await page.reload();
    await shows(page, '14 candy, and');
    expect(await page.getByRole('region', { name: 'First steps' }).count()).toBe(0);
  });

  test('candy leads to an evolution, which opens a region with its own map and colours', async () => {
    const player = await trainerOf(133, 27, 3);
    const page = await visit('/', { as: player, ...PHONE });
    await shows(page, /1 of 2 species for Amber Woods.*3 candy, and Eevee can evolve/s);
    await press(page, 'Train Eevee');
    await page.getByRole('button', { name: 'Give 3 candy' }).first().click();
    await press(page, 'Evolve into Umbreon');
    await shows(page, /Eevee evolved into Umbreon!\s+New in your Pokédex/);
    expect(await faultsOn(page)).toEqual([]);
    await press(page, 'Close');

    const ground = () => page.locator('.stage').evaluate((stage) => getComputedStyle(stage).backgroundColor);
    const meadow = await ground();
    await press(page, 'Walk right');
    await shows(page, /On open ground.*Amber Woods is open/s);
    await press(page, 'Travel');
    expect(await faultsOn(page)).toEqual([]);
    await press(page, 'Walk to camp');
    await shows(page, 'At camp');
    await press(page, 'Travel');
    await press(page, 'Go to Amber Woods');
    await page.getByRole('img', { name: /You are at 12, 5/ }).waitFor();
    expect(await ground()).not.toBe(meadow);
    expect((await player.get(TrainerDocument)).region.number).toBe(2);
  });

  test('a double click gives the candy once, and evolves nothing', async () => {
    const player = await trainerOf(4, 13, 9);
    const page = await visit('/', { as: player });
    await press(page, 'Train Charmander');
    await page.getByRole('button', { name: 'Give 3 candy' }).dblclick();
    await shows(page, 'Charmander, level 16');
    await page.getByRole('button', { name: 'Evolve into Charmeleon', disabled: false }).waitFor();
    expect(await player.get('{ me { candy party { level species { number } } } }')).toEqual({
      candy: 6,
      party: [{ level: 16, species: { number: 4 } }],
    });
  });

  test('a search that is changed and changed back begins at its first page', async () => {
    const page = await visit('/#/pokedex/search', { as: await world.newPlayer() });
    await press(page, 'Next');
    await shows(page, 'Page 2');
    await page.getByLabel('Species name').fill('mewtwo');
    await shows(page, 'Mewtwo');
    await page.getByLabel('Species name').fill('');
    await shows(page, /Bulbasaur.*Page 1/s);
  });

  test('the Pokédex shows a line and a home, and evolves what is ready', async () => {
    const page = await visit('/#/pokedex/caught', { as: await trainerOf(5, 40, 0), ...PHONE });
    await press(page, /#005/);
    await shows(page, 'Lives in no region of this world');
    await shows(page, /Charmander\s+Charmeleon\s+Lv 16\s+Charizard\s+Lv 36/);
    expect(await faultsOn(page)).toEqual([]);
    await press(page, 'Close');
    await press(page, 'Evolve Charmeleon');
    await press(page, 'Evolve into Charizard');
    await press(page, 'Close');
    await page.getByRole('radio', { name: 'Seen' }).check();
    await shows(page, /Charizard.*By evolution/s);
  });
});

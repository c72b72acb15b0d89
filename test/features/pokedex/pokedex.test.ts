import { expect, test } from 'vitest';
import {
  CapturedPokemonDocument,
  PokedexEntryDocument,
  SearchSpeciesDocument,
  SeenSpeciesDocument,
} from '../../../src/client/generated.ts';
import { onEachStore, onStore } from '../../support/world.ts';
import { capture, meetAndFlee, only } from '../capture/trainer.ts';

const world = (species) => ({
  rules: { capture: { map: ['Cww'], encounterChance: 1, species, bagSize: 50, startingBag: { MASTER: 50 } } },
});

async function everyPage(read) {
  const nodes = [];
  for (let page = await read(); ; page = await read(page.pageInfo.endCursor)) {
    nodes.push(...page.nodes);
    if (!page.pageInfo.hasNextPage) return { nodes, totalCount: page.totalCount };
  }
}

onEachStore('a Pokédex entry', world(only(25)), (world) => {
  test('gives captures over encounters, and 0 for a species never met', async () => {
    const player = await world.newPlayer();
    await meetAndFlee(player);
    await capture(player);
    await meetAndFlee(player);
    await meetAndFlee(player);
    const entry = async (variables) => (await player.get(PokedexEntryDocument, variables)).entry;
    expect(await entry({ name: ' PIKA-chu' })).toMatchObject({
      encounters: 4,
      captures: 1,
      successRate: 0.25,
    });
    expect(await entry({ number: 150 })).toMatchObject({
      species: { name: 'Mewtwo' },
      encounters: 0,
      captures: 0,
      successRate: 0,
    });
    expect([
      await entry({ name: 'Nidoran' }),
      await entry({ number: 1026 }),
      await entry({ number: -1 }),
    ]).toEqual([null, null, null]);
  });
});

onEachStore('the Pokédex', world({ min: 5, max: 30 }), (world) => {
  test('lists species once and catches each, by number and then by capture, page by page', async () => {
    const player = await world.newPlayer({ seed: 'dex' });
    const battles = [];
    for (let count = 0; count < 36; count++)
      battles.push(await (count % 3 ? meetAndFlee(player) : capture(player)));
    const numberOf = (battle) => battle.pokemon.species.number;
    const caught = battles
      .filter((battle) => battle.caughtPokemonId)
      .sort((a, b) => numberOf(a) - numberOf(b));
    const count = (list, number) => list.filter((battle) => numberOf(battle) === number).length;
    const expected = [...new Set(battles.map(numberOf))]
      .sort((a, b) => a - b)
      .map((n) => [n, count(battles, n), count(caught, n)]);
    const seen = async (uncaughtOnly) => {
      const { nodes, totalCount } = await everyPage(
        async (after) => (await player.get(SeenSpeciesDocument, { first: 3, after, uncaughtOnly })).seen,
      );
      expect(totalCount).toBe(nodes.length);
      return nodes.map((entry) => [entry.species.number, entry.encounters, entry.captures]);
    };

    expect(await seen(false)).toEqual(expected);
    expect(await seen(true)).toEqual(expected.filter(([, , captures]) => captures === 0));
    expect((await seen(true)).length).toBeGreaterThan(3);
    const captured = await everyPage(
      async (after) => (await player.get(CapturedPokemonDocument, { first: 5, after })).captured,
    );
    expect([captured.totalCount, captured.nodes.map(({ id }) => id)]).toEqual([
      12,
      caught.map((battle) => battle.caughtPokemonId),
    ]);
  });

  test.each([
    [{ first: -1 }, 'first'],
    [{ first: 201 }, 'first'],
    [{ after: 'nonsense' }, 'after'],
    [{ after: '' }, 'after'],
  ])('refuses the page %o', async (variables, field) => {
    const { errors } = await (await world.newPlayer()).raw(SeenSpeciesDocument, variables);
    expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT', field } }]);
  });
});

onStore('embedded', 'the catalogue', {}, (world) => {
  test('pages through all 1,025 species, 50 at a time by default', async () => {
    expect((await world.api.get(SearchSpeciesDocument)).nodes).toHaveLength(50);
    const { nodes } = await everyPage((after) => world.api.get(SearchSpeciesDocument, { first: 200, after }));
    expect(nodes.map(({ number }) => number)).toEqual(Array.from({ length: 1025 }, (_, index) => index + 1));
  });

  test('searches by text, type and generation', async () => {
    const names = async (variables) =>
      (await world.api.get(SearchSpeciesDocument, variables)).nodes.map(({ name }) => name);
    expect((await names({ text: 'pikachoo' }))[0]).toBe('Pikachu');
    expect(await names({ text: ' #025 ' })).toEqual(['Pikachu']);
    expect((await names({ text: 'Alolan Raichu' }))[0]).toBe('Raichu');
    expect(await names({ type: 'DRAGON', generation: 1 })).toEqual(['Dratini', 'Dragonair', 'Dragonite']);
  });

  test('finds a name in any language, and gives it in another', async () => {
    expect(
      await world.api.get('{ species(name: "glurak") { number name french: name(language: "fr") } }'),
    ).toEqual({ number: 6, name: 'Charizard', french: 'Dracaufeu' });
  });

  test.each([
    '{ species { id } }',
    '{ species(name: "Mew", number: 1) { id } }',
    '{ species(number: 1) { name(language: "xx") } }',
  ])('%s is bad input', async (query) => expect(await world.api.errorCode(query)).toBe('BAD_USER_INPUT'));
});

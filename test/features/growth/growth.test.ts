import { expect, test } from 'vitest';
import {
  CapturedPokemonDocument,
  EvolutionsDocument,
  EvolvePokemonDocument,
  SeenSpeciesDocument,
  SetPartyDocument,
  TrainerDocument,
  TrainPokemonDocument,
} from '../../../src/client/generated.ts';
import { playerAggregate } from '../../../src/core/players/profile.ts';
import { givePokemon } from '../../../src/features/capture/index.ts';
import { addCandy } from '../../../src/features/check-ins/index.ts';
import { evolve, train } from '../../../src/features/growth/rules.ts';
import { allSpecies, ancestorOf, evolutionsOf, maxHp } from '../../../src/features/pokedex/index.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { capture, meet, meetAndFlee, only } from '../capture/trainer.ts';
import { refusal } from '../goals/goals-api.ts';
import { candyOf, checkIn } from '../guilds/guildmates.ts';

const [CHARMANDER, CHARMELEON, CHARIZARD, EEVEE, NINCADA, SHEDINJA] = [4, 5, 6, 133, 290, 292];

test('each species has one ancestor at most, and a line has three stages at most', () => {
  const heirs = allSpecies.flatMap(({ number }) => evolutionsOf(number).map(({ into }) => into));
  expect(heirs.length).toBeGreaterThan(450);
  expect(new Set(heirs).size).toBe(heirs.length);
  const back = (species) => species && ancestorOf(species.number);
  expect(allSpecies.filter((species) => back(back(back(species))))).toEqual([]);
  expect(Math.max(...allSpecies.map(({ number }) => evolutionsOf(number).length))).toBe(8);
});

test('growing keeps the damage, but neither wakes the fainted nor fells the weak', () => {
  const pokemon = { id: 'p', serial: 1, caughtWith: 'POKE', caughtAt: 0, species: NINCADA, level: 20, hp: 2 };
  expect(train(pokemon, 10, 10).hp).toBe(maxHp({ species: NINCADA, level: 30 }) - maxHp(pokemon) + 2);
  expect(train({ ...pokemon, hp: 0 }, 10, 10).hp).toBe(0);
  expect(evolve(pokemon, SHEDINJA, 20).hp).toBe(1);
});

const rules = {
  capture: { map: ['Cww'], encounterChance: 1, species: only(CHARMELEON), startingBag: { MASTER: 3 } },
  growth: { evolutionLevel: 25 },
};

onEachStore('growth', { rules }, (world) => {
  async function trainer(species, level, candy = 0) {
    const player = await world.newPlayer();
    const { outcome: pokemon } = await world.game.aggregates.run(playerAggregate(player.id), {
      decide: (tx) => {
        addCandy(tx, candy);
        return givePokemon(tx, species, level);
      },
    });
    const pokemonId = pokemon.id;
    return {
      player,
      pokemonId,
      train: (levels?, more = {}) => player.get(TrainPokemonDocument, { pokemonId, levels, ...more }),
      evolve: (into, more = {}) => player.get(EvolvePokemonDocument, { pokemonId, into, ...more }),
    };
  }

  test.each([
    [CHARMANDER, ['Charmeleon 16']],
    [CHARIZARD, []],
    [25, ['Raichu 25']],
    [52, ['Persian 28', 'Perrserker 28']],
    [236, ['Hitmonlee 20', 'Hitmonchan 20', 'Hitmontop 20']],
  ])('species %i evolves into %j', async (number, ways) => {
    const { evolutions } = await world.api.get(EvolutionsDocument, { number });
    expect(evolutions.map(({ into, level }) => `${into.name} ${level}`)).toEqual(ways);
  });

  test("a tick's candy is a level, once, in the party and in the Pokédex", async () => {
    const { player, train } = await trainer(CHARMANDER, 5);
    expect(await train()).toEqual(refusal('NOT_ENOUGH_CANDY', null));
    await checkIn(player, 3);
    for (let count = 0; count < 2; count++)
      expect(await train(2, { idempotencyKey: 'k' })).toMatchObject({
        pokemon: { level: 7 },
        player: { candy: 1 },
      });
    const { party } = await player.get(TrainerDocument);
    expect(party).toMatchObject([{ level: 7, hp: 22, maxHp: 22 }]);
    expect((await player.get(CapturedPokemonDocument)).captured.nodes).toEqual(party);
  });

  test('a refusal names its cause, and costs no candy', async () => {
    const { player, train, evolve } = await trainer(CHARMANDER, 15, 200);
    const other = await trainer(CHARMANDER, 50);
    expect(await train(0)).toEqual(refusal('INVALID_INPUT', 'levels'));
    expect(await train(86)).toEqual(refusal('LIMIT_REACHED', 'levels'));
    expect(await evolve(CHARMELEON)).toEqual(refusal('LOCKED', 'into', 'from level 16'));
    for (const into of [CHARIZARD, 0, 9999])
      expect(await evolve(into)).toEqual(refusal('INVALID_INPUT', 'into', 'Charmeleon'));
    for (const pokemonId of [other.pokemonId, 'none'])
      expect(await train(1, { pokemonId })).toEqual(refusal('NOT_FOUND', 'pokemonId'));
    await meet(player);
    expect([(await train()).code, (await evolve(CHARMELEON)).code]).toEqual(['IN_BATTLE', 'IN_BATTLE']);
    expect(await candyOf(player)).toBe(200);
  });

  test('an evolution keeps its id, and is seen and owned with no encounter or capture', async () => {
    const { player, pokemonId, train, evolve } = await trainer(CHARMANDER, 16, 84);
    await meetAndFlee(player);
    for (let count = 0; count < 2; count++) ok(await evolve(CHARMELEON, { idempotencyKey: 'k' }));
    ok(await player.get(SetPartyDocument, { pokemonIds: [] }));
    ok(await train(84));
    ok(await evolve(CHARIZARD));
    expect(ok(await player.get(SetPartyDocument, { pokemonIds: [pokemonId] })).player.party).toMatchObject([
      { id: pokemonId, level: 100, species: { name: 'Charizard' } },
    ]);
    const seen = async (uncaughtOnly = false) =>
      (await player.get(SeenSpeciesDocument, { uncaughtOnly })).seen.nodes.map(
        ({ species, encounters, captures, successRate, isOwned }) =>
          `${species.name} ${encounters} ${captures} ${successRate} ${isOwned}`,
      );
    expect(await seen()).toEqual(['Charmander 1 1 1 true', 'Charmeleon 1 0 0 true', 'Charizard 0 0 0 true']);
    expect(await seen(true)).toEqual([]);

    await capture(player);
    const { captured } = await player.get(CapturedPokemonDocument);
    expect([captured.totalCount, ...captured.nodes.map(({ species }) => species.number)]).toEqual([
      2,
      CHARMELEON,
      CHARIZARD,
    ]);
    expect((await player.get('{ pokedex { speciesOwned } }')).speciesOwned).toBe(3);
    const { rows } = await player.get(
      '{ leaderboard(metric: SPECIES_CAUGHT) { rows { value player { id } } } }',
    );
    expect(rows.find((row) => row.player.id === player.id).value).toBe(3);
  });

  test('of two evolutions at once, one happens', async () => {
    const { player, evolve } = await trainer(EEVEE, 25);
    const results = await Promise.all([evolve(134), evolve(135)]);
    expect(results.map(({ code = 'OK' }) => code).sort()).toEqual(['INVALID_INPUT', 'OK']);
    expect((await player.get(CapturedPokemonDocument)).captured.totalCount).toBe(1);
    const feed = player.subscribe(
      'subscription { playerEvents(after: 0) { ... on PokemonEvolved { fromSpeciesNumber } } }',
    );
    expect(await feed.take(1)).toEqual([{ fromSpeciesNumber: EEVEE }]);
  });
});

import {
  CapturedPokemonDocument,
  PokedexEntryDocument,
  SearchSpeciesDocument,
  SeenSpeciesDocument,
} from '../client/index.ts';
import { percent } from '../client/numbers.ts';
import { allPages, browse, type Game, menu } from './game.ts';
import { choice } from './screen.ts';

const titleOf = ({ number, name }: { number: number; name: string }): string =>
  `#${String(number).padStart(4, '0')} ${name}`;

async function showSeen(game: Game): Promise<void> {
  const seen = await allPages(
    async (page) => (await game.client.request(SeenSpeciesDocument, page)).pokedex.seen,
  );
  const lines = seen.map(
    ({ species, encounters, captures }) =>
      `${titleOf(species).padEnd(20)} met ${encounters}, caught ${captures}`,
  );
  const none = game.has('capture') ? 'None yet. Walk in the tall grass.' : 'None yet.';
  await browse(game, 'Seen', lines.length > 0 ? lines : [none]);
}

async function showCaught(game: Game): Promise<void> {
  const caught = await allPages(
    async (page) => (await game.client.request(CapturedPokemonDocument, page)).pokedex.captured,
  );
  const lines = caught.map(
    ({ species, level, caughtWith }) => `${titleOf(species).padEnd(20)} level ${level}, ${caughtWith} ball`,
  );
  await browse(game, 'Caught', lines.length > 0 ? lines : ['None yet. Throw a ball in a battle.']);
}

async function showDetails(game: Game): Promise<void> {
  const { client, screen } = game;
  const text = await screen.ask('Name or number');
  if (!text) return;
  const digits = /^#?(\d{1,9})$/.exec(text)?.[1];
  const { entry } = (
    await client.request(PokedexEntryDocument, digits ? { number: Number(digits) } : { name: text })
  ).pokedex;
  if (!entry) {
    const { nodes } = (await client.request(SearchSpeciesDocument, { text, first: 3 })).searchSpecies;
    const guess = nodes.length > 0 ? ` Did you mean ${nodes.map(({ name }) => name).join(' or ')}?` : '';
    screen.note(`No species is "${text}".${guess}`);
    return;
  }
  const { species, encounters, captures, successRate } = entry;
  const { hp, attack, defense, speed } = species.baseStats;
  await browse(game, titleOf(species), [
    `${species.types.join(' / ')}, generation ${species.generation}, ${species.weightKg} kg`,
    `Base HP ${hp}, attack ${attack}, defense ${defense}, speed ${speed}`,
    `Met ${encounters}, caught ${captures}, success rate ${percent(successRate)}`,
  ]);
}

export function pokedexMenu(game: Game): Promise<void> {
  return menu(game, async () => {
    game.screen.show('Pokédex');
    return [
      choice('s', 'seen', showSeen),
      // The list names each catch's ball, which only `capture` knows.
      ...(game.has('capture') ? [choice('c', 'caught', showCaught)] : []),
      choice('d', 'details', showDetails),
    ];
  });
}

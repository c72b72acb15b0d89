import type { View } from '../../../engine/view.ts';
import { builder, type ObjectType } from '../../../graphql/builder.ts';
import { collectionPage, connectionType, pageArgs } from '../../../graphql/paging.ts';
import { speciesOf } from '../../../kernel/species/catalogue.ts';
import { viewer } from '../../players/access.ts';
import { Player } from '../../players/graphql/player.ts';
import { type CaughtPokemon, maxHp, type Pokemon } from '../pokemon.ts';
import { caught } from '../register.ts';
import { entryOf, lookUp, type PokedexEntry, seenPage } from '../service.ts';
import { SpeciesType, speciesArgs } from './species.ts';

type AnyPokemon = Pokemon & Partial<CaughtPokemon>;

export const PokemonObject: ObjectType<AnyPokemon> = builder.objectRef<AnyPokemon>('Pokemon').implement({
  description: 'One Pokémon, wild or caught.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'A wild Pokémon gets a new id when it is caught.' }),
    species: t.field({ type: SpeciesType, description: 'Its kind.', resolve: (it) => speciesOf(it.species) }),
    level: t.exposeInt('level', { description: 'From 1 to 100.' }),
    hp: t.exposeInt('hp', { description: 'At 0 it cannot strike until it is healed at the camp.' }),
    maxHp: t.int({ description: 'Follows from its species and level.', resolve: maxHp }),
    caughtAt: t.expose('caughtAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null while it is wild.',
    }),
  }),
});

const Entry = builder.objectRef<PokedexEntry>('PokedexEntry').implement({
  description: "The caller's record with one species.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'For caches.' }),
    species: t.field({
      type: SpeciesType,
      description: 'The species.',
      resolve: (it) => speciesOf(it.species),
    }),
    encounters: t.exposeInt('encounters', { description: 'How often it was met.' }),
    captures: t.exposeInt('captures', { description: 'How often it was caught.' }),
    successRate: t.float({
      description: 'Captures over encounters (not throws); 0 for a species never met.',
      resolve: ({ captures, encounters }) => (encounters === 0 ? 0 : captures / encounters),
    }),
  }),
});

const EntryConnection = connectionType(Entry);
const PokemonConnection = connectionType(PokemonObject);

const Pokedex = builder.objectRef<View>('Pokedex').implement({
  description: 'Every encounter and every catch of the caller.',
  fields: (t) => ({
    id: t.id({ description: 'For caches.', resolve: (player) => `pokedex_${player.id}` }),
    seen: t.field({
      type: EntryConnection,
      description: 'Each species met, once, by number.',
      args: {
        uncaughtOnly: t.arg.boolean({
          required: true,
          defaultValue: false,
          description: 'Only those never caught.',
        }),
        ...pageArgs(),
      },
      resolve: seenPage,
    }),
    captured: t.field({
      type: PokemonConnection,
      description: 'Each Pokémon caught, by species number and then by capture.',
      args: pageArgs(),
      resolve: (player, args) => collectionPage(player, caught, args),
    }),
    entry: t.field({
      type: Entry,
      nullable: true,
      description:
        'The record with one species, met or not; null for an unknown or ambiguous name or number.',
      args: speciesArgs(),
      resolve: (player, args) => {
        const species = lookUp(args);
        return species && entryOf(player, species);
      },
    }),
  }),
});

builder.objectField(Player, 'pokedex', (t) =>
  t.field({ type: Pokedex, description: 'What they have seen and caught.', resolve: (player) => player }),
);

builder.queryField('pokedex', (t) =>
  t.field({
    type: Pokedex,
    description: 'Short for `me.pokedex`.',
    resolve: (_, __, context) => viewer(context),
  }),
);

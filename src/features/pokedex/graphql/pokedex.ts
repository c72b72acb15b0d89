import {
  type Builder,
  collectionPage,
  defineType,
  type ObjectType,
  type SharedType,
  type View,
  viewer,
} from '../../../kit/index.ts';
import { type CaughtPokemon, maxHp, type Pokemon } from '../pokemon.ts';
import { caught, speciesOwned } from '../register.ts';
import { entryOf, lookUp, type PokedexEntry, seenPage } from '../service.ts';
import { speciesOf } from '../species/catalogue.ts';
import { SpeciesType, speciesArgs } from './species.ts';

type AnyPokemon = Pokemon & Partial<CaughtPokemon>;

export const PokemonObject: SharedType<ObjectType<AnyPokemon>> = defineType((builder) =>
  builder.objectRef<AnyPokemon>('Pokemon').implement({
    description: 'One Pokémon, wild or caught.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'A wild Pokémon gets a new id when it is caught.' }),
      species: t.field({
        type: SpeciesType(builder),
        description: 'Its kind.',
        resolve: (it) => speciesOf(it.species),
      }),
      level: t.exposeInt('level', { description: 'From 1 to 100.' }),
      hp: t.exposeInt('hp', { description: 'At 0 it cannot strike until it is healed at the camp.' }),
      maxHp: t.int({ description: 'Follows from its species and level.', resolve: maxHp }),
      caughtAt: t.expose('caughtAt', {
        type: 'DateTime',
        nullable: true,
        description: 'Null while it is wild.',
      }),
    }),
  }),
);

const Entry = defineType((builder) =>
  builder.objectRef<PokedexEntry>('PokedexEntry').implement({
    description: "The caller's record with one species.",
    fields: (t) => ({
      id: t.exposeID('id', { description: 'For caches.' }),
      species: t.field({
        type: SpeciesType(builder),
        description: 'The species.',
        resolve: (it) => speciesOf(it.species),
      }),
      encounters: t.exposeInt('encounters', { description: 'How often it was met.' }),
      captures: t.exposeInt('captures', { description: 'How often it was caught.' }),
      isOwned: t.exposeBoolean('isOwned', { description: 'Whether one has been caught, or evolved into.' }),
      successRate: t.float({
        description: 'Captures over encounters (not throws); 0 for a species never met.',
        resolve: ({ captures, encounters }) => (encounters === 0 ? 0 : captures / encounters),
      }),
    }),
  }),
);

const EntryConnection = defineType((builder) => builder.connection(Entry(builder)));

const PokemonConnection = defineType((builder) => builder.connection(PokemonObject(builder)));

const Pokedex = defineType((builder) =>
  builder.objectRef<View>('Pokedex').implement({
    description: 'Every encounter and every catch of the caller.',
    fields: (t) => ({
      id: t.id({ description: 'For caches.', resolve: (player) => `pokedex_${player.id}` }),
      speciesOwned: t.int({
        description: 'How many species have been caught, or evolved into.',
        resolve: speciesOwned,
      }),
      seen: t.field({
        type: EntryConnection(builder),
        description: 'Each species met or evolved into, once, by number.',
        args: {
          uncaughtOnly: t.arg.boolean({
            required: true,
            defaultValue: false,
            description: 'Only those never owned.',
          }),
          ...builder.pageArgs(),
        },
        resolve: seenPage,
      }),
      captured: t.field({
        type: PokemonConnection(builder),
        description: 'Each Pokémon caught, by species number and then by capture.',
        args: builder.pageArgs(),
        resolve: (player, args) => collectionPage(player, caught, args),
      }),
      entry: t.field({
        type: Entry(builder),
        nullable: true,
        description:
          'The record with one species, met or not; null for an unknown or ambiguous name or number.',
        args: speciesArgs(builder),
        resolve: (player, args) => {
          const species = lookUp(args);
          return species && entryOf(player, species);
        },
      }),
    }),
  }),
);

export function addPokedex(builder: Builder): void {
  builder.objectField('Player', 'pokedex', (t) =>
    t.field({
      type: Pokedex(builder),
      description: 'What they have seen and caught.',
      resolve: (player) => player,
    }),
  );

  builder.queryField('pokedex', (t) =>
    t.field({
      type: Pokedex(builder),
      description: 'Short for `me.pokedex`.',
      resolve: (_, __, context) => viewer(context),
    }),
  );
}

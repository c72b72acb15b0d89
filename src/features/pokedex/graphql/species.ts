import {
  type Builder,
  badInput,
  defineType,
  type ObjectType,
  type OptionalArg,
  type SharedType,
} from '../../../kit/index.ts';
import { lookUp, searchPage } from '../service.ts';
import { languages, nameIn, type PokemonType, pokemonTypes, type Species } from '../species/catalogue.ts';

const PokemonTypeEnum = defineType((builder) =>
  builder.enumOf(
    'PokemonType',
    'An elemental type. It decides how hard a strike hits.',
    Object.fromEntries(pokemonTypes.map((type) => [type, `The ${type.toLowerCase()} type.`])) as Record<
      PokemonType,
      string
    >,
  ),
);

const RarityEnum = defineType((builder) =>
  builder.enumOf('Rarity', 'How seldom a species is met.', {
    COMMON: 'Its base stats add up to less than 380.',
    UNCOMMON: 'They add up to less than 490.',
    RARE: 'They add up to more.',
    LEGENDARY: 'A legendary or mythical species. These are the bosses of raids.',
  }),
);

const BaseStats = defineType((builder) =>
  builder.objectRef<Species['baseStats']>('BaseStats').implement({
    description: "A species' strengths, before level.",
    fields: (t) => ({
      hp: t.exposeInt('hp', { description: 'Sets `maxHp`.' }),
      attack: t.exposeInt('attack', { description: 'Raises the damage that it deals.' }),
      defense: t.exposeInt('defense', { description: 'Lowers the damage that it takes.' }),
      specialAttack: t.exposeInt('specialAttack', { description: 'For reference: no rule uses it.' }),
      specialDefense: t.exposeInt('specialDefense', { description: 'For reference: no rule uses it.' }),
      speed: t.exposeInt('speed', { description: 'From 100 up, a Fast Ball works four times as well.' }),
    }),
  }),
);

export const SpeciesType: SharedType<ObjectType<Species>> = defineType((builder) =>
  builder.objectRef<Species>('Species').implement({
    description: 'One of the 1,025 kinds of Pokémon.',
    fields: (t) => ({
      id: t.id({ description: 'For caches.', resolve: (species) => `species_${species.number}` }),
      number: t.exposeInt('number', { description: 'In the national Pokédex.' }),
      name: t.string({
        description: 'Its name.',
        args: {
          language: t.arg.string({ description: `One of ${languages.join(', ')}. Default: English.` }),
        },
        resolve: (species, { language }) => {
          const name = language ? nameIn(species, language) : species.name;
          if (name === undefined) throw badInput('language', `must be one of ${languages.join(', ')}.`);
          return name;
        },
      }),
      types: t.expose('types', { type: [PokemonTypeEnum(builder)], description: 'One or two.' }),
      generation: t.exposeInt('generation', { description: 'In which it first appeared, 1 to 9.' }),
      weightKg: t.exposeFloat('weightKg', { description: 'It decides how well a Heavy Ball works.' }),
      baseStats: t.expose('baseStats', { type: BaseStats(builder), description: 'Its strengths.' }),
      rarity: t.expose('rarity', { type: RarityEnum(builder), description: 'How seldom it is met.' }),
    }),
  }),
);

export function speciesArgs(builder: Builder): { name: OptionalArg<string>; number: OptionalArg<number> } {
  return builder.args((t) => ({
    name: t.string({
      description:
        'In any language; letter case, accents, spaces and punctuation are ignored. Or give `number`.',
    }),
    number: t.int({ description: 'From 1 to 1025. Or give `name`.' }),
  }));
}

const SpeciesConnection = defineType((builder) => builder.connection(SpeciesType(builder)));

export function addSpecies(builder: Builder): void {
  builder.queryFields((t) => ({
    species: t.field({
      type: SpeciesType(builder),
      nullable: true,
      description: 'One species; null for an unknown or ambiguous name or number. Public.',
      args: speciesArgs(builder),
      resolve: (_, args) => lookUp(args),
    }),
    searchSpecies: t.field({
      type: SpeciesConnection(builder),
      description: 'Species that match, best first; without `text`, by number. Public.',
      extensions: { cost: 500 },
      args: {
        text: t.arg.string({
          description:
            'A name in any language, its beginning, or a near miss. Also a number (`#025`), a form (`Alolan Raichu`) or a Japanese name in Latin letters (`Hitokage`).',
        }),
        type: t.arg({ type: PokemonTypeEnum(builder), description: 'Only species of this type.' }),
        generation: t.arg.int({ description: 'Only species of this generation.' }),
        ...builder.pageArgs(),
      },
      resolve: (_, args) => searchPage(args),
    }),
  }));
}

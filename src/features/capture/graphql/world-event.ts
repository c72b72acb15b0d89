import { type Builder, type WorldEvent, worldFactsOf } from '../../../kit/index.ts';
import { SpeciesType, speciesOf } from '../../pokedex/index.ts';
import { captureNews, encounterNews } from '../world.ts';

const factsOf = (event: WorldEvent) => worldFactsOf(event, encounterNews, captureNews);

export function addWildFacts(builder: Builder): void {
  builder.objectFields('WorldEvent', (t) => ({
    species: t.field({
      type: SpeciesType(builder),
      nullable: true,
      description: 'Of the Pokémon that appeared or was caught.',
      resolve(event) {
        const facts = factsOf(event);
        return facts && speciesOf(facts.species.number);
      },
    }),
    pokemonLevel: t.int({
      nullable: true,
      description: "That Pokémon's level.",
      resolve: (event) => factsOf(event)?.pokemonLevel,
    }),
  }));
}

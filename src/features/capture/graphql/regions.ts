import { type Builder, defineType } from '../../../kit/index.ts';
import { SpeciesType } from '../../pokedex/index.ts';
import { allRegions, livesIn, type Region } from '../regions.ts';
import { travel } from '../roaming.ts';
import { captureRules } from '../settings.ts';
import { regionOf } from '../trainer.ts';

const RegionType = defineType((builder) =>
  builder.objectRef<Region>('Region').implement({
    description: 'A map with species of its own.',
    fields: (t) => ({
      number: t.exposeInt('number', { description: 'From 1. Pass it to `map` and `travel`.' }),
      name: t.exposeString('name', { description: 'Its name.' }),
      speciesNeeded: t.exposeInt('speciesNeeded', {
        description: 'It is open from this `Pokedex.speciesOwned` on.',
      }),
    }),
  }),
);

export function addRegions(builder: Builder): void {
  builder.queryField('regions', (t) =>
    t.field({
      type: [RegionType(builder)],
      description: 'By number. Public.',
      resolve: (_, __, { game }) => allRegions(game.rules.of(captureRules)),
    }),
  );

  builder.objectField('Player', 'region', (t) =>
    t.field({
      type: RegionType(builder),
      description: 'Whose map their `position` is on.',
      resolve: regionOf,
    }),
  );

  builder.objectField(SpeciesType(builder), 'regions', (t) =>
    t.field({
      type: [RegionType(builder)],
      description: 'Where it lives in the wild.',
      resolve: ({ number }, _, { game }) =>
        allRegions(game.rules.of(captureRules)).filter((region) => livesIn(region, number)),
    }),
  );

  builder.command('travel', {
    description:
      "Goes from this region's camp to another's. Refusals: NOT_FOUND, LOCKED, IN_BATTLE; BLOCKED, away from the camp.",
    args: (t) => ({ region: t.int({ required: true, description: 'Its number.' }) }),
    resolve: (args, context) => travel(context, args),
  });
}

import type { VNode } from 'preact';
import { type BaseStats, PokedexEntryDocument } from '../../client/index.ts';
import { count, percent } from '../../client/numbers.ts';
import { Creature } from '../art/creature.tsx';
import { tintOf } from '../art/type-looks.ts';
import { useQuery } from '../state/use-query.ts';
import { Figures } from '../ui/figures.tsx';
import { speciesNumber } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Meter } from '../ui/meter.tsx';
import { SpeciesLife } from './species-life.tsx';
import { TypeTags } from './type-tags.tsx';

// A few species go beyond it, and fill the bar.
const HIGH_STAT = 180;

const stats: [keyof BaseStats, string][] = [
  ['hp', 'HP'],
  ['attack', 'Attack'],
  ['defense', 'Defense'],
  ['specialAttack', 'Sp. attack'],
  ['specialDefense', 'Sp. defense'],
  ['speed', 'Speed'],
];

export function SpeciesDetails({ number }: { number: number }): VNode {
  return (
    <Loaded from={useQuery(PokedexEntryDocument, { number })}>
      {({ pokedex: { entry } }) =>
        entry && (
          <div class="stack" style={tintOf(entry.species.types)}>
            <div class="showcase tinted">
              <Creature species={entry.species} />
            </div>
            <div class="row spread">
              <TypeTags types={entry.species.types} />
              <small>
                {speciesNumber(number)} · Generation {entry.species.generation} · {entry.species.weightKg} kg
              </small>
            </div>
            <SpeciesLife number={number} />
            <Figures
              of={{
                Encounters: count(entry.encounters),
                Captures: count(entry.captures),
                'Success rate': percent(entry.successRate),
              }}
            />
            <ul class="stats">
              {stats.map(([stat, name]) => {
                const value = entry.species.baseStats[stat];
                return (
                  <li key={stat}>
                    <small>{name}</small>
                    <b>{value}</b>
                    <Meter
                      label={name}
                      value={value}
                      max={Math.max(value, HIGH_STAT)}
                      colour="var(--first)"
                    />
                  </li>
                );
              })}
            </ul>
          </div>
        )
      }
    </Loaded>
  );
}

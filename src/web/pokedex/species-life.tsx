import type { VNode } from 'preact';
import { Creature } from '../art/creature.tsx';
import { tintOf } from '../art/type-looks.ts';
import { SpeciesLifeDocument } from '../generated.ts';
import type { Kind } from '../growth/growable.ts';
import { fitted } from '../state/fitted.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { word } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';

type Stage = Kind & { evolutions?: { level: number; into: Stage }[] };

/** A species, and beside it all that it can become. */
function Line({ stage, level, shown }: { stage: Stage; level?: number; shown: number }): VNode {
  return (
    <li>
      <span class="member" aria-current={stage.number === shown}>
        <span class="portrait tinted" style={tintOf(stage.types)}>
          <Creature species={stage} />
        </span>
        <b>{stage.name}</b>
        {level && <small>Lv {level}</small>}
      </span>
      {Boolean(stage.evolutions?.length) && (
        <ul>
          {stage.evolutions?.map((way) => (
            <Line key={way.into.number} stage={way.into} level={way.level} shown={shown} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** Where a species lives, and its line. */
export function SpeciesLife({ number }: { number: number }): VNode {
  return (
    <Loaded from={useQuery(fitted(SpeciesLifeDocument), { number }, { isFixed: true })}>
      {({ species }) => {
        if (!species) return null;
        const first = species.evolvesFrom?.evolvesFrom ?? species.evolvesFrom ?? species;
        return (
          <>
            <p>
              <span class="tag">{word(species.rarity)}</span>{' '}
              {has('capture') &&
                `Lives in ${species.regions.map(({ name }) => name).join(', ') || 'no region of this world'}.`}
            </p>
            {has('growth') && first.evolutions.length === 0 && <p class="soft">It does not evolve.</p>}
            {has('growth') && first.evolutions.length > 0 && (
              <ul class="line" aria-label="Evolution line">
                <Line stage={first} shown={number} />
              </ul>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

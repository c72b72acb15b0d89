import type { VNode } from 'preact';
import type { PokemonFieldsFragment, WildOutcome, WildTurnFieldsFragment } from '../../client/index.ts';
import { Ball } from '../art/ball.tsx';
import { Creature } from '../art/creature.tsx';
import { Scenery } from '../art/scenery.tsx';
import { Trainer } from '../art/trainer.tsx';
import { TypeTags } from '../pokedex/type-tags.tsx';
import { Health } from '../ui/health.tsx';

export const endings: Record<WildOutcome, string> = {
  CAPTURED: 'Caught!',
  FLED: 'You left it in peace.',
  OUT_OF_BALLS: 'Out of balls.',
  FAINTED: 'It fainted.',
};

interface Props {
  pokemon: PokemonFieldsFragment;
  /** The turn to act out. */
  turn: WildTurnFieldsFragment | undefined;
}

export function WildScene({ pokemon: { species, level, maxHp }, turn }: Props): VNode {
  return (
    <div class="stage wild">
      <Scenery />
      <div class="card stack plate">
        <div class="row spread">
          <h2>{species.name}</h2>
          <b>Lv {level}</b>
        </div>
        <Health of={`the wild ${species.name}`} value={turn?.wildHp ?? maxHp} max={maxHp} />
        <TypeTags types={species.types} />
      </div>
      <div key={turn?.number} class="foe" data-action={turn?.action} data-outcome={turn?.outcome}>
        <Creature species={species} />
        {turn?.ball && <Ball kind={turn.ball} />}
      </div>
      <svg class="thrower" viewBox="-20 -42 40 40" aria-hidden="true">
        <Trainer facing="UP" />
      </svg>
    </div>
  );
}

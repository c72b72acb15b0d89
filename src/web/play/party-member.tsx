import type { ComponentChildren, VNode } from 'preact';
import { Creature } from '../art/creature.tsx';
import { tintOf } from '../art/type-looks.ts';
import type { MeWith } from '../state/player.ts';
import { Health } from '../ui/health.tsx';

interface Props {
  pokemon: MeWith<'capture'>['party'][number];
  children: ComponentChildren;
}

export function PartyMember({ pokemon: { species, level, hp, maxHp }, children }: Props): VNode {
  return (
    <li>
      <span class="portrait tinted" style={tintOf(species.types)}>
        <Creature species={species} shadowed={hp === 0} />
      </span>
      <div class="grow">
        <b>{species.name}</b> <small>Lv {level}</small>
        <Health of={species.name} value={hp} max={maxHp} />
      </div>
      {children}
    </li>
  );
}

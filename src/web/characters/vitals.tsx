import type { VNode } from 'preact';
import { Health } from '../ui/health.tsx';
import { Meter } from '../ui/meter.tsx';

interface Props {
  of: { name: string; health: number; maxHealth: number; mana?: number | null; maxMana?: number | null };
}

export function Vitals({ of: { name, health, maxHealth, mana, maxMana } }: Props): VNode {
  return (
    <>
      <Health of={name} value={health} max={maxHealth} />
      {mana != null && maxMana != null && (
        <span class="gauge">
          <Meter label={`Mana of ${name}`} value={mana} max={maxMana} colour="#5b9cf5" />
          <small>
            {mana}/{maxMana}
          </small>
        </span>
      )}
    </>
  );
}

import type { VNode } from 'preact';
import {
  AttackDocument,
  CastSpellDocument,
  type CharacterSheetFragment,
  DamageDocument,
  HealDocument,
} from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { Field } from '../ui/field.tsx';
import { Select } from '../ui/select.tsx';
import { Drill } from './drill.tsx';

interface Props {
  character: CharacterSheetFragment;
  others: CharacterSheetFragment[];
  note: (outcome: { log: string[] }) => void;
}

const amount = { type: 'number', name: 'amount', min: 0, max: 1_000_000, required: true } as const;

/** What a character can do outside a duel. */
export function Drills({ character: { id: characterId, mana }, others, note }: Props): VNode {
  return (
    <div class="drills">
      <Drill
        action="Attack"
        onSubmit={(field) =>
          send(AttackDocument, { characterId, targetId: field('target') || null }).then(note)
        }
      >
        <Select
          label="Target"
          name="target"
          options={[
            { value: '', text: 'Thin air' },
            ...others.map(({ id, name }) => ({ value: id, text: name })),
          ]}
        />
      </Drill>
      <Drill
        action="Take a hit"
        onSubmit={(field) =>
          send(DamageDocument, { characterId, amount: Number(field('amount')) }).then(note)
        }
      >
        <Field label="Damage" {...amount} defaultValue="30" />
      </Drill>
      {mana != null && (
        <>
          <Drill
            action="Cast"
            onSubmit={(field) =>
              send(CastSpellDocument, {
                characterId,
                spell: field('spell'),
                manaCost: Number(field('amount')),
              }).then(note)
            }
          >
            <div class="fields">
              <Field label="Spell" name="spell" required defaultValue="Healing Light" />
              <Field label="Mana" {...amount} defaultValue="25" />
            </div>
          </Drill>
          <Drill
            action="Heal"
            onSubmit={(field) =>
              send(HealDocument, { characterId, amount: Number(field('amount')) }).then(note)
            }
          >
            <Field label="Healing" {...amount} defaultValue="20" />
          </Drill>
        </>
      )}
    </div>
  );
}

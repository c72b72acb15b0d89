import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type CharacterClass, CreateCharacterDocument } from '../../client/index.ts';
import { Hero } from '../art/hero.tsx';
import { send } from '../state/actions.ts';
import { has } from '../state/server.ts';
import { Choices } from '../ui/choices.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { word } from '../ui/format.ts';

const pitches: Record<CharacterClass, string> = {
  WARRIOR: 'Hard to hurt, and slow to fall.',
  MAGE: 'Hits hardest, casts spells and heals, but is frail.',
  ARCHER: 'A steady shot, with no weak side.',
};

const option = (kind: CharacterClass): VNode => (
  <>
    <Hero kind={kind} />
    {word(kind)}
  </>
);

export function NewCharacter({ onDone }: { onDone: (id: string) => void }): VNode {
  const [kind, setKind] = useState<CharacterClass>('WARRIOR');
  async function create(name: string): Promise<void> {
    onDone((await send(CreateCharacterDocument, { name, class: kind })).character.id);
  }
  return (
    <Form action="Recruit" onSubmit={(field) => create(field('name'))}>
      <Field
        label="Name"
        name="name"
        required
        autocomplete="off"
        hint={has('duels') ? 'A duel shows it to everyone.' : undefined}
      />
      <Choices
        label="Class"
        options={{ WARRIOR: option('WARRIOR'), MAGE: option('MAGE'), ARCHER: option('ARCHER') }}
        value={kind}
        onChange={setKind}
      />
      <small>{pitches[kind]}</small>
    </Form>
  );
}

import type { VNode } from 'preact';
import { CreatePlayerDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { token } from '../state/player.ts';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';

async function begin(name: string): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // A browser that cannot tell its zone reports this, which the server would refuse.
  const known = timeZone === 'Etc/Unknown' ? undefined : timeZone;
  token.set((await send(CreatePlayerDocument, { name, timeZone: known })).token);
}

export function GuestForm(): VNode {
  return (
    <Form action="Play as a guest" onSubmit={(field) => begin(field('name'))}>
      <Field
        label="Your name"
        name="name"
        required
        autocomplete="nickname"
        hint="No sign-up. You can register later."
      />
    </Form>
  );
}

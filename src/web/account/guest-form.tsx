import type { VNode } from 'preact';
import { CreatePlayerDocument, TallgrassError } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { token } from '../state/player.ts';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';

async function begin(name: string): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const created = await send(CreatePlayerDocument, { name, timeZone }).catch((error: unknown) => {
    // A browser may report a zone that is newer than the server's list, or Etc/Unknown.
    if (error instanceof TallgrassError && error.field === 'timeZone')
      return send(CreatePlayerDocument, { name });
    throw error;
  });
  token.value = created.token;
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

import type { VNode } from 'preact';
import { CreatePlayerDocument } from '../../client/index.ts';
import { guided, WHOEVER_IS_NEW } from '../guide/guided.ts';
import { send } from '../state/actions.ts';
import { token } from '../state/player.ts';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { inOwnZone } from './own-zone.ts';

async function begin(name: string): Promise<void> {
  guided.value = WHOEVER_IS_NEW;
  token.value = (await inOwnZone((timeZone) => send(CreatePlayerDocument, { name, timeZone }))).token;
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

import type { VNode } from 'preact';
import { CreateReadTokenDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { has } from '../state/server.ts';
import { Field } from '../ui/field.tsx';
import { SecretForm } from '../ui/secret-form.tsx';

export function NewReadToken(): VNode {
  return (
    <SecretForm
      action="Make the token"
      label="Read-only token"
      make={async (field) => (await send(CreateReadTokenDocument, { label: field('label') })).token}
    >
      <Field
        label="What is it for?"
        name="label"
        required
        hint={`It can read all that you can, ${has('goals') ? 'goals included, ' : ''}and change nothing.`}
      />
    </SecretForm>
  );
}

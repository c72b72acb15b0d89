import type { VNode } from 'preact';
import { CreateTokenDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { Checks, checked } from '../ui/checks.tsx';
import { Field } from '../ui/field.tsx';
import { SecretForm } from '../ui/secret-form.tsx';

export function NewScriptToken({ scopes }: { scopes: { name: string; description: string }[] }): VNode {
  return (
    <SecretForm
      action="Make the token"
      label="Script token"
      make={async (field, form) =>
        (await send(CreateTokenDocument, { label: field('label'), scopes: checked(form, 'scopes') })).token
      }
    >
      <Field label="What is it for?" name="label" required />
      <Checks
        legend="All that it may do"
        name="scopes"
        options={scopes.map(({ name, description }) => ({ value: name, text: name, hint: description }))}
      />
    </SecretForm>
  );
}

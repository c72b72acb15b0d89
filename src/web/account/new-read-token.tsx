import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CreateReadTokenDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { has } from '../state/server.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';

export function NewReadToken(): VNode {
  const [made, setMade] = useState('');
  if (made) {
    return (
      <>
        <p class="notice" role="status">
          Copy it now: it is shown only this once.
        </p>
        <CopyField label="Read-only token" value={made} />
      </>
    );
  }
  return (
    <Form
      action="Make the token"
      onSubmit={async (field) =>
        setMade((await send(CreateReadTokenDocument, { label: field('label') })).token)
      }
    >
      <Field
        label="What is it for?"
        name="label"
        required
        hint={`It can read all that you can, ${has('goals') ? 'goals included, ' : ''}and change nothing.`}
      />
    </Form>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CopyField } from './copy-field.tsx';
import { type Fields, Form } from './form.tsx';

interface Props {
  /** The text of its button. */
  action: string;
  /** What the secret is called, and what to do with it. */
  label: string;
  hint?: string;
  make: (field: Fields, form: HTMLFormElement) => Promise<string>;
  children: ComponentChildren;
}

/** A form that gives way to the secret that it has made. */
export function SecretForm({ action, label, hint, make, children }: Props): VNode {
  const [made, setMade] = useState('');
  if (made) {
    return (
      <>
        <p class="notice" role="status">
          Copy it now: it is shown only this once.
        </p>
        <CopyField label={label} value={made} hint={hint} />
      </>
    );
  }
  return (
    <Form action={action} onSubmit={(field, form) => make(field, form).then(setMade)}>
      {children}
    </Form>
  );
}

import type { VNode } from 'preact';
import { CreateRecoveryCodeDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { Field } from '../ui/field.tsx';
import { SecretForm } from '../ui/secret-form.tsx';

export function NewRecoveryCode(): VNode {
  return (
    <SecretForm
      action="Make the code"
      label="Recovery code"
      hint="Keep it as safe as a password, away from this device."
      make={async (field) =>
        (await send(CreateRecoveryCodeDocument, { password: field('password') })).recoveryCode
      }
    >
      <p>If you forget your password, the code sets a new one, once. It replaces any earlier code.</p>
      <Field label="Your password" name="password" type="password" required autocomplete="current-password" />
    </SecretForm>
  );
}

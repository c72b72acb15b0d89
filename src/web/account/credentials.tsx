import type { VNode } from 'preact';
import { ChangePasswordDocument, RegisterDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { toast } from '../state/toasts.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Field } from '../ui/field.tsx';
import { type Fields, Form } from '../ui/form.tsx';
import { momentName } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { NewPassword } from './new-password.tsx';
import { NewRecoveryCode } from './new-recovery-code.tsx';

async function register(field: Fields): Promise<void> {
  await send(RegisterDocument, { username: field('username'), password: field('password') });
  toast('Registered. You can now sign in anywhere.');
}

async function changePassword(field: Fields, form: HTMLFormElement): Promise<void> {
  await send(ChangePasswordDocument, { current: field('current'), next: field('password') });
  form.reset();
  toast('Password changed. Every other session has ended.');
}

export function Credentials({
  username,
  hasLogin,
  operatorCodeAt,
}: {
  username: string | null | undefined;
  hasLogin: boolean;
  operatorCodeAt: string | null | undefined;
}): VNode {
  if (!username) {
    return (
      <Panel key="guest" title="Register" aside={!hasLogin && <span class="tag gold">Guest</span>}>
        <p class="soft">
          {hasLogin
            ? 'You sign in by this world’s own login. A username is needed only for the terminal.'
            : 'Only this browser knows your player. Register to keep it, and to play elsewhere.'}
        </p>
        <Form action="Register" onSubmit={register}>
          <Field label="Username" name="username" required autocomplete="username" />
          <NewPassword label="Password" hint="At least 8 characters. Only a recovery code can reset it." />
        </Form>
      </Panel>
    );
  }
  return (
    <Panel key="registered" title="Password" aside={<span class="tag">Registered</span>}>
      <p class="soft">
        Sign in as <b>{username}</b> in any browser, or in a terminal with{' '}
        <code>tallgrass play --url {location.origin}</code>
      </p>
      {operatorCodeAt && (
        <p class="notice">
          The operator issued a recovery code for you on {momentName(operatorCodeAt)}. If you did not ask for
          it, change your password: that ends the code.
        </p>
      )}
      <Form action="Change password" look="" onSubmit={changePassword}>
        <Field
          label="Current password"
          name="current"
          type="password"
          required
          autocomplete="current-password"
        />
        <NewPassword
          label="New password"
          hint="Changing it ends every other session and token, and any recovery code."
        />
      </Form>
      <DialogButton text="Make a recovery code" title="Make a recovery code">
        {() => <NewRecoveryCode />}
      </DialogButton>
    </Panel>
  );
}

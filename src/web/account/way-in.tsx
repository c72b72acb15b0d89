import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RecoverAccountDocument, SignInDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { token } from '../state/player.ts';
import { server } from '../state/server.ts';
import { Choices } from '../ui/choices.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Field } from '../ui/field.tsx';
import { type Fields, Form } from '../ui/form.tsx';
import { Problem } from '../ui/problem.tsx';
import { GuestForm } from './guest-form.tsx';
import { beginLogin, loginProblem, offersLogin } from './login.ts';
import { NewPassword } from './new-password.tsx';

async function signIn(field: Fields): Promise<void> {
  token.value = (
    await send(SignInDocument, { username: field('username'), password: field('password') })
  ).token;
}

async function recover(field: Fields): Promise<void> {
  const variables = { username: field('username'), code: field('code'), password: field('password') };
  token.value = (await send(RecoverAccountDocument, variables)).token;
}

function SignIn({ look }: { look: string }): VNode {
  return (
    <>
      <Form action="Sign in" look={look} onSubmit={signIn}>
        <Field label="Username" name="username" required autocomplete="username" />
        <Field label="Password" name="password" type="password" required autocomplete="current-password" />
      </Form>
      <DialogButton look="quiet small" text="Use a recovery code" title="Use a recovery code">
        {() => (
          <Form action="Set the password" onSubmit={recover}>
            <Field label="Username" name="username" required autocomplete="username" />
            <Field
              label="Recovery code"
              name="code"
              required
              autocomplete="one-time-code"
              spellcheck={false}
              hint="One that you have kept, or ask whoever runs this world."
            />
            <NewPassword label="New password" hint="At least 8 characters. Every other session ends." />
          </Form>
        )}
      </DialogButton>
    </>
  );
}

export function WayIn(): VNode {
  const { signUp, login } = server.value.info ?? {};
  const [way, setWay] = useState<'new' | 'back'>('new');
  const isOpen = signUp === 'OPEN';
  return (
    <>
      <Problem text={loginProblem.value ?? ''} />
      {offersLogin() && (
        <Form action={`Continue with ${new URL(login?.issuer ?? '').host}`} onSubmit={beginLogin}>
          {null}
        </Form>
      )}
      {isOpen ? (
        <Choices
          label="Way in"
          options={{ new: 'I’m new', back: 'I have an account' }}
          value={way}
          onChange={setWay}
        />
      ) : (
        <p class="soft">
          {signUp === 'CLOSED'
            ? 'This world takes no new players.'
            : 'New players come in by this world’s own login.'}{' '}
          With a username, sign in here.
        </p>
      )}
      {isOpen && way === 'new' ? <GuestForm /> : <SignIn look={offersLogin() ? '' : 'primary'} />}
    </>
  );
}

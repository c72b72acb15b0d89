import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SignInDocument } from '../../client/index.ts';
import { Scenery } from '../art/scenery.tsx';
import { send } from '../state/actions.ts';
import { token } from '../state/player.ts';
import { has } from '../state/server.ts';
import { Choices } from '../ui/choices.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { GuestForm } from './guest-form.tsx';
import { Pitch } from './pitch.tsx';

async function signIn(field: (name: string) => string): Promise<void> {
  token.value = (
    await send(SignInDocument, { username: field('username'), password: field('password') })
  ).token;
}

function WayIn(): VNode {
  const [way, setWay] = useState<'new' | 'back'>('new');
  return (
    <>
      <Choices
        label="Way in"
        options={{ new: 'I’m new', back: 'I have an account' }}
        value={way}
        onChange={setWay}
      />
      {way === 'new' ? (
        <GuestForm />
      ) : (
        <Form action="Sign in" onSubmit={signIn}>
          <Field label="Username" name="username" required autocomplete="username" />
          <Field label="Password" name="password" type="password" required autocomplete="current-password" />
        </Form>
      )}
    </>
  );
}

export function Welcome({ notice }: { notice: string | undefined }): VNode {
  return (
    <div class="welcome">
      <Scenery />
      <Pitch />
      <div class="card stack">
        {has('accounts') ? (
          <>
            {notice && (
              <p class="notice" role="alert">
                {notice}
              </p>
            )}
            <WayIn />
          </>
        ) : (
          <p>
            This server makes no players here: it runs without the <code>accounts</code> feature.
          </p>
        )}
        {has('pokedex') && (
          <small>A fan project. Pokémon is a trademark of Nintendo, Creatures Inc. and GAME FREAK inc.</small>
        )}
      </div>
    </div>
  );
}

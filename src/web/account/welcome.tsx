import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SignInDocument } from '../../client/index.ts';
import { Creature, type Drawable } from '../art/creature.tsx';
import { Scenery } from '../art/scenery.tsx';
import { send } from '../state/actions.ts';
import { token } from '../state/player.ts';
import { Choices } from '../ui/choices.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { GuestForm } from './guest-form.tsx';

const parade: Drawable[] = [
  { number: 60, types: ['WATER'] },
  { number: 58, types: ['FIRE'] },
  { number: 43, types: ['GRASS', 'POISON'] },
  { number: 149, types: ['DRAGON', 'FLYING'] },
  { number: 100, types: ['ELECTRIC'] },
];

async function signIn(field: (name: string) => string): Promise<void> {
  token.set((await send(SignInDocument, { username: field('username'), password: field('password') })).token);
}

export function Welcome({ notice }: { notice: string | undefined }): VNode {
  const [way, setWay] = useState<'new' | 'back'>('new');
  return (
    <div class="welcome">
      <Scenery />
      <div class="stack">
        <h1>Something rustles in the tall grass.</h1>
        <p>
          Keep your real-life goals to earn coins. Spend them on balls, fill your Pokédex, and duel your
          friends.
        </p>
        <div class="parade">
          {parade.map((species) => (
            <Creature key={species.number} species={species} />
          ))}
        </div>
      </div>
      <div class="card stack">
        {notice && (
          <p class="notice" role="alert">
            {notice}
          </p>
        )}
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
            <Field
              label="Password"
              name="password"
              type="password"
              required
              autocomplete="current-password"
            />
          </Form>
        )}
        <small>A fan project. Pokémon is a trademark of Nintendo, Creatures Inc. and GAME FREAK inc.</small>
      </div>
    </div>
  );
}

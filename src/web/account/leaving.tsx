import type { VNode } from 'preact';
import { DeletePlayerDocument, SignInDocument, SignOutDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { hasCode } from '../state/api.ts';
import { forgetToken } from '../state/player.ts';
import { has } from '../state/server.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Field } from '../ui/field.tsx';
import { type Fields, Form } from '../ui/form.tsx';
import { listOf } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';

const signOut = (): Promise<void> => send(SignOutDocument, {}).then(forgetToken);

/** Signing in is the check. Its session ends at once, so that a deletion that fails leaves none behind. */
async function checkPassword(username: string, password: string): Promise<void> {
  const { session } = await send(SignInDocument, { username, password }).catch((error: unknown) => {
    throw hasCode(error, 'WRONG_CREDENTIALS') ? new Error('The password is wrong.') : error;
  });
  await send(SignOutDocument, { sessionId: session.id });
}

/** What a player stands to lose. Where the app knows of nothing, there are still a name and coins. */
function belongings(): string[] {
  const known = [has('pokedex') && 'Pokémon', has('goals') && 'goals', has('characters') && 'characters'];
  return known.some(Boolean) ? known.filter((item) => item !== false) : ['name', 'coins'];
}

export function Leaving({
  username,
  hasLogin,
}: {
  username: string | null | undefined;
  hasLogin: boolean;
}): VNode {
  const { run, isBusy } = useAction();
  const hasRanks = has('pokedex') || has('goals') || has('duels');

  async function erase(field: Fields): Promise<void> {
    if (username) await checkPassword(username, field('password'));
    await send(DeletePlayerDocument, {});
    forgetToken();
  }

  return (
    <Panel title="Leaving">
      <div class="row">
        {!username && !hasLogin ? (
          <Confirm
            text="Sign out"
            title="Lose this player?"
            action="Sign out and lose it"
            onConfirm={signOut}
          >
            A guest cannot sign in again: your {listOf(...belongings())} would be out of reach for good.
            Register first to keep them.
          </Confirm>
        ) : (
          <Button disabled={isBusy} onClick={() => run(signOut)}>
            Sign out
          </Button>
        )}
        <DialogButton look="danger" icon="bin" text="Delete player" title="Delete this player?">
          {() => (
            <Form action="Delete everything" look="danger" onSubmit={erase}>
              <p>
                Your {listOf(...belongings(), hasRanks && 'ranks')} are erased for good
                {has('duels') && ', and unfinished duels are forfeited'}.
              </p>
              {username && (
                <Field
                  label="Your password"
                  name="password"
                  type="password"
                  required
                  autocomplete="current-password"
                />
              )}
            </Form>
          )}
        </DialogButton>
      </div>
    </Panel>
  );
}

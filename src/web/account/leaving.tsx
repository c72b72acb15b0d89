import type { VNode } from 'preact';
import { DeletePlayerDocument, SignOutDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { token } from '../state/player.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Panel } from '../ui/panel.tsx';

const forget = (): void => token.set(null);
const signOut = (): Promise<void> => send(SignOutDocument, {}).then(forget);

export function Leaving({ isGuest }: { isGuest: boolean }): VNode {
  const { run } = useAction();
  return (
    <Panel title="Leaving">
      <div class="row">
        {isGuest ? (
          <Confirm
            text="Sign out"
            title="Lose this player?"
            action="Sign out and lose it"
            onConfirm={signOut}
          >
            A guest cannot sign in again: your Pokémon, goals and characters would be out of reach for good.
            Register first to keep them.
          </Confirm>
        ) : (
          <Button onClick={() => run(signOut)}>Sign out</Button>
        )}
        <Confirm
          look="danger"
          icon="bin"
          text="Delete player"
          title="Delete this player?"
          action="Delete everything"
          onConfirm={() => send(DeletePlayerDocument, {}).then(forget)}
        >
          Your Pokémon, goals, characters and ranks are erased for good, and unfinished duels are forfeited.
        </Confirm>
      </div>
    </Panel>
  );
}

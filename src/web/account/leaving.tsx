import type { VNode } from 'preact';
import { DeletePlayerDocument, SignOutDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { token } from '../state/player.ts';
import { has } from '../state/server.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { listOf } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';

const forget = (): void => {
  token.value = null;
};
const signOut = (): Promise<void> => send(SignOutDocument, {}).then(forget);

/** What a player stands to lose. Where the app knows of nothing, there are still a name and coins. */
function belongings(): string[] {
  const known = [has('pokedex') && 'Pokémon', has('goals') && 'goals', has('characters') && 'characters'];
  return known.some(Boolean) ? known.filter((item) => item !== false) : ['name', 'coins'];
}

export function Leaving({ isGuest }: { isGuest: boolean }): VNode {
  const { run } = useAction();
  const hasRanks = has('pokedex') || has('goals') || has('duels');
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
            A guest cannot sign in again: your {listOf(...belongings())} would be out of reach for good.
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
          Your {listOf(...belongings(), hasRanks && 'ranks')} are erased for good
          {has('duels') && ', and unfinished duels are forfeited'}.
        </Confirm>
      </div>
    </Panel>
  );
}

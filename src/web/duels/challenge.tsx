import type { VNode } from 'preact';
import { PlayerNameDocument } from '../generated.ts';
import { useQuery } from '../state/use-query.ts';
import { isolate } from '../ui/bidi.ts';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';

interface Props {
  playerId: string;
  ownId: string;
  disabled: boolean;
  onInvite: () => unknown;
}

/** What a challenge link leads to. */
export function Challenge({ playerId, ownId, disabled, onInvite }: Props): VNode {
  return (
    <Loaded from={useQuery(PlayerNameDocument, { id: playerId }, { isFixed: true })}>
      {({ player }) => {
        if (!player)
          return <p class="notice">That link’s player has left the game, or the link is cut short.</p>;
        if (player.id === ownId)
          return <p class="notice">This is your own challenge link. Send it to a friend.</p>;
        return (
          <Button look="primary" icon="swords" disabled={disabled} onClick={onInvite}>
            Invite {isolate(player.name)}
          </Button>
        );
      }}
    </Loaded>
  );
}

import type { VNode } from 'preact';
import { forgetToken } from '../state/player.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Empty } from '../ui/empty.tsx';

/** A banned player cannot sign out, and the browser may be the next pupil's too. */
export function Banned(): VNode {
  return (
    <Empty title="This player is banned" hint="Ask whoever runs this world. Nothing of yours is lost.">
      <Confirm
        text="Use another player"
        title="Leave this player?"
        action="Leave it"
        onConfirm={async () => forgetToken()}
      >
        This browser forgets the player. A registered one can sign in again once the ban is lifted, but a
        guest is then out of reach for good.
      </Confirm>
    </Empty>
  );
}

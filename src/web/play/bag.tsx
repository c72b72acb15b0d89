import type { VNode } from 'preact';
import { Ball } from '../art/ball.tsx';
import type { MeWith } from '../state/player.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Panel } from '../ui/panel.tsx';
import { ballsIn, held, type Offers } from './balls.ts';
import { Shop } from './shop.tsx';

export function Bag({ me, shop }: { me: MeWith<'capture'>; shop: Offers }): VNode {
  const kinds = shop.filter(({ ball }) => held(me, ball) > 0);
  return (
    <Panel
      title="Bag"
      aside={
        <small>
          {ballsIn(me)} of {me.bagSize}
        </small>
      }
    >
      {kinds.length === 0 && <p class="soft">No balls left. The shop has more.</p>}
      <ul class="bag">
        {kinds.map(({ ball, name }) => (
          <li key={ball}>
            <Ball kind={ball} />
            <span>
              <b>×{held(me, ball)}</b>
              <small>{name}</small>
            </span>
          </li>
        ))}
      </ul>
      <DialogButton text="Shop" title="Shop" icon="plus">
        {() => <Shop me={me} shop={shop} />}
      </DialogButton>
    </Panel>
  );
}

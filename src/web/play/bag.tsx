import type { VNode } from 'preact';
import { Ball } from '../art/ball.tsx';
import type { MeWith } from '../state/player.ts';
import { Panel } from '../ui/panel.tsx';
import { ballsIn, held, type Offers } from './balls.ts';
import { NoBalls } from './no-balls.tsx';
import { ShopButton } from './shop.tsx';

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
      {kinds.length === 0 && <NoBalls />}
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
      <ShopButton me={me} shop={shop} />
    </Panel>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BuyBallsDocument } from '../../client/index.ts';
import { Ball } from '../art/ball.tsx';
import { send, useAction } from '../state/actions.ts';
import type { MeWith } from '../state/player.ts';
import { Button } from '../ui/button.tsx';
import { Coins } from '../ui/coins.tsx';
import { count } from '../ui/format.ts';
import { Problem } from '../ui/problem.tsx';
import { ballsIn, held, type Offers } from './balls.ts';

export function Shop({ me, shop }: { me: MeWith<'capture'>; shop: Offers }): VNode {
  const [problem, setProblem] = useState('');
  const { run, isBusy } = useAction(setProblem);
  const room = me.bagSize - ballsIn(me);
  return (
    <>
      <p class="notice row spread" role="status">
        <span>
          {room > 0 ? `Your bag has room for ${room}.` : 'Your bag is full.'} Coins come from{' '}
          <a href="#/goals">goals</a>.
        </span>
        <Coins amount={me.coins} />
      </p>
      <ul class="lines shop">
        {shop.map(({ ball, name, description, price }) => (
          <li key={ball}>
            <Ball kind={ball} />
            <div class="grow">
              <b>{name}</b> {held(me, ball) > 0 && <span class="tag">×{held(me, ball)}</span>}
              <br />
              <small>{description}</small>
            </div>
            <Button
              label={`Buy a ${name} for ${count(price)} coins`}
              repeats
              disabled={isBusy || room <= 0 || me.coins < price}
              onClick={() => run(() => send(BuyBallsDocument, { ball, count: 1 }).then(() => setProblem('')))}
            >
              <Coins amount={price} />
            </Button>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
    </>
  );
}

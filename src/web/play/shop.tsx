import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BuyBallsDocument } from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import { Ball } from '../art/ball.tsx';
import { send } from '../state/actions.ts';
import type { MeWith } from '../state/player.ts';
import { has } from '../state/server.ts';
import { useQueue } from '../state/use-queue.ts';
import { Button } from '../ui/button.tsx';
import { Coins } from '../ui/coins.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { ballsIn, held, type Offers } from './balls.ts';

interface Props {
  me: MeWith<'capture'>;
  shop: Offers;
}

export function ShopButton(props: Props): VNode {
  return (
    <DialogButton text="Shop" title="Shop" icon="plus">
      {() => <Shop {...props} />}
    </DialogButton>
  );
}

function Shop({ me, shop }: Props): VNode {
  const [problem, setProblem] = useState('');
  const { add, isFull } = useQueue(setProblem);
  const room = me.bagSize - ballsIn(me);
  return (
    <>
      <p class="notice row spread" role="status">
        <span>
          {room > 0 ? `Your bag has room for ${room}.` : 'Your bag is full.'}
          {has('goals') && (
            <>
              {' '}
              Coins come from <a href="#/goals">goals</a>.
            </>
          )}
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
              disabled={isFull || room <= 0 || me.coins < price}
              onClick={() => add(() => send(BuyBallsDocument, { ball, count: 1 }).then(() => setProblem('')))}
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

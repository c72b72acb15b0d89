import type { VNode } from 'preact';
import type { BallKind, BallOdds } from '../../client/index.ts';
import { percent } from '../../client/numbers.ts';
import { Ball } from '../art/ball.tsx';
import type { MeWith } from '../state/player.ts';
import { Button } from '../ui/button.tsx';
import { held, type Offers } from './balls.ts';

interface Props {
  me: MeWith<'capture'>;
  shop: Offers;
  odds: BallOdds[];
  isBusy: boolean;
  onThrow: (ball: BallKind) => void;
}

/** Every kind of ball with its odds, held or not, so that the player learns what is worth buying. */
export function Throws({ me, shop, odds, isBusy, onThrow }: Props): VNode {
  return (
    <div class="throws">
      {shop.map(({ ball, name }) => {
        const chance = percent(odds.find((entry) => entry.ball === ball)?.chance ?? 0);
        const left = held(me, ball);
        return (
          <Button
            key={ball}
            look={ball === 'MASTER' ? '' : 'usual'}
            disabled={isBusy || left === 0}
            onClick={() => onThrow(ball)}
          >
            <Ball kind={ball} />
            <span class="unseen">Throw </span>
            <b>{chance}</b>
            <small>
              {name} ×{left}
            </small>
          </Button>
        );
      })}
    </div>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type DuelAction, PlayDuelTurnDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { Button } from '../ui/button.tsx';
import { Countdown } from './countdown.tsx';
import { type DuelTurn, type Fighter, nameOf, type Side } from './sides.ts';

interface Props {
  sides: Side[];
  turn: DuelTurn;
  /** The viewer's side, if they have one. */
  own: Side | undefined;
}

const living = (side: Side | undefined): Fighter[] => side?.fighters.filter(({ health }) => health > 0) ?? [];

/** Whose turn it is, and for a duelist what they can do with it. */
export function Orders({ sides, turn, own }: Props): VNode {
  const { run, isBusy } = useAction();
  const acting = sides.find(({ fighters }) => fighters.some(({ id }) => id === turn.activeFighterId));
  const actor = acting?.fighters.find(({ id }) => id === turn.activeFighterId);
  const isOwnTurn = own !== undefined && own === acting;
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The button last pressed goes when its target falls, and the focus with it.
    if (isOwnTurn && document.activeElement?.matches('body, main')) {
      buttons.current?.querySelector('button')?.focus({ preventScroll: true });
    }
  }, [isOwnTurn]);

  const order = (action: DuelAction, { id: targetId, name }: Fighter): VNode => (
    <Button
      key={targetId}
      look={action === 'ATTACK' ? 'primary' : ''}
      icon={action === 'ATTACK' ? 'swords' : 'plus'}
      disabled={!isOwnTurn || isBusy}
      onClick={() =>
        run(() =>
          send(PlayDuelTurnDocument, {
            duelId: turn.battleId,
            action,
            targetId,
            expectedTurn: turn.number + 1,
          }),
        )
      }
    >
      {action === 'ATTACK' ? 'Attack' : 'Heal'} {name}
    </Button>
  );

  return (
    <div class="card stack">
      <div class="row spread">
        <h2 class="grow" aria-live="polite">
          {isOwnTurn ? 'Your turn' : `Waiting for ${nameOf(acting)}`}: {actor?.name}
        </h2>
        {turn.deadline && <Countdown since={turn.at} until={turn.deadline} />}
      </div>
      {own && (
        <div ref={buttons} class="orders">
          {living(sides.find((side) => side !== own)).map((foe) => order('ATTACK', foe))}
          {isOwnTurn && Boolean(actor?.mana) && living(own).map((friend) => order('HEALING_LIGHT', friend))}
        </div>
      )}
    </div>
  );
}

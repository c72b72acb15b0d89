import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type DuelAction, PlayDuelTurnDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { hasCode } from '../state/api.ts';
import { messageOf } from '../state/messages.ts';
import { toast } from '../state/toasts.ts';
import { isolate } from '../ui/bidi.ts';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/problem.tsx';
import { Countdown } from './countdown.tsx';
import { conditionsAfter, type DuelTurn, nameOf, type Side } from './sides.ts';
import { type Move, useMoves } from './use-moves.ts';

interface Props {
  sides: Side[];
  turn: DuelTurn;
  /** The viewer's side, if they have one. */
  own: Side | undefined;
  children: ComponentChildren;
}

const verbs: Record<DuelAction, string> = {
  ATTACK: 'Attack',
  SHIELD_BASH: 'Bash',
  MARKING_SHOT: 'Mark',
  FIRESTORM: 'Firestorm on',
  HEALING_LIGHT: 'Heal',
};

/** Whose turn it is, and for a duelist what they can do with it. */
export function Orders({ sides, turn, own, children }: Props): VNode {
  // Each is about one turn, and ends with it. The next turn comes by another way than the reply, and may be later.
  const [failure, setFailure] = useState<{ after: number; text: string }>();
  const [playedAfter, setPlayedAfter] = useState<number>();
  const { run, isBusy } = useAction((text) => setFailure({ after: turn.number, text }));
  const acting = sides.find(({ fighters }) => fighters.some(({ id }) => id === turn.activeFighterId));
  const actor = acting?.fighters.find(({ id }) => id === turn.activeFighterId);
  const isOwnTurn = own !== undefined && own === acting;
  const { moves, areCurrent } = useMoves(turn, isOwnTurn);
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The button last pressed goes when its target falls, and the focus with it.
    if (areCurrent && document.activeElement?.matches('body, main')) {
      buttons.current?.querySelector('button')?.focus({ preventScroll: true });
    }
  }, [areCurrent]);

  async function play(action: DuelAction, targetId: string): Promise<void> {
    setFailure(undefined);
    try {
      await send(PlayDuelTurnDocument, {
        duelId: turn.battleId,
        action,
        targetId,
        expectedTurn: turn.number + 1,
      });
      setPlayedAfter(turn.number);
    } catch (error) {
      if (!hasCode(error, 'STALE_TURN')) throw error;
      // This one has to outlast the turn, which is about to change.
      toast(messageOf(error), 'bad');
    }
  }

  const standing = sides.flatMap(({ fighters }) => fighters).filter(({ health }) => health > 0);
  const foes = standing.filter((fighter) => !own?.fighters.includes(fighter));
  const offered = moves ?? foes.map(({ id }): Move => ({ action: 'ATTACK', targetId: id }));

  function order({ action, targetId, description }: Move): VNode | null {
    const target = standing.find(({ id }) => id === targetId);
    const isWell = target?.health === target?.maxHealth && conditionsAfter(turn, targetId).length === 0;
    if (!target || (action === 'HEALING_LIGHT' && (isWell || !isOwnTurn))) return null;
    return (
      <Button
        key={targetId}
        look={action === 'ATTACK' ? 'primary' : ''}
        repeats
        disabled={!areCurrent || isBusy || playedAfter === turn.number}
        onClick={() => run(() => play(action, targetId))}
      >
        <span>
          {verbs[action]} {isolate(target.name)}
        </span>{' '}
        <small>{description}</small>
      </Button>
    );
  }

  return (
    <div class="card stack">
      <div class="row spread">
        <h2 class="grow" aria-live="polite">
          {isOwnTurn ? 'Your turn' : `Waiting for ${nameOf(acting)}`}: {isolate(actor?.name ?? '')}
        </h2>
        {turn.deadline && <Countdown since={turn.at} until={turn.deadline} />}
      </div>
      {own && (
        <div ref={buttons} class="stack">
          {[...new Set(offered.map(({ action }) => action))].map((action) => (
            <div key={action} class="orders">
              {offered.filter((move) => move.action === action).map(order)}
            </div>
          ))}
        </div>
      )}
      <Problem text={failure?.after === turn.number ? failure.text : ''} />
      {children}
    </div>
  );
}

import type { VNode } from 'preact';
import { DeclineDuelDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { toast } from '../state/toasts.ts';
import { Button } from '../ui/button.tsx';
import { type Duel, nameOf } from './sides.ts';

export function Decline({ duel }: { duel: Duel }): VNode {
  const { run, isBusy } = useAction();
  async function decline(): Promise<void> {
    await send(DeclineDuelDocument, { duelId: duel.id });
    toast('Invitation declined.');
  }
  return (
    <Button
      look="danger"
      label={`Decline the invitation of ${nameOf(duel.sides[0])}`}
      disabled={isBusy}
      onClick={() => run(decline)}
    >
      Decline
    </Button>
  );
}

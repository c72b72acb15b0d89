import type { VNode } from 'preact';
import { ForfeitDuelDocument, WithdrawDuelDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { hasCode } from '../state/api.ts';
import { messageOf } from '../state/messages.ts';
import { toast } from '../state/toasts.ts';
import { Confirm } from '../ui/confirm.tsx';

/** The question no longer stands, so its dialog closes and the duel shows as it is. */
function tellIfTooLate(error: unknown): void {
  if (!hasCode(error, 'DUEL_NOT_OPEN')) throw error;
  toast(messageOf(error), 'bad');
}

export function GiveUp({ duelId, hasBegun }: { duelId: string; hasBegun: boolean }): VNode {
  const verb = hasBegun ? 'Forfeit' : 'Withdraw';
  const mutate = (): Promise<unknown> =>
    hasBegun ? send(ForfeitDuelDocument, { duelId }) : send(WithdrawDuelDocument, { duelId });
  return (
    // The key closes an open "Withdraw?" when someone joins. It would otherwise turn into "Forfeit?" under the finger.
    <Confirm
      key={verb}
      look="danger"
      icon="flag"
      text={verb}
      title={`${verb} this duel?`}
      action={`Yes, ${verb.toLowerCase()}`}
      onConfirm={() => mutate().catch(tellIfTooLate)}
    >
      {hasBegun ? 'The other side wins.' : 'Nobody has joined, so your rating stays as it is.'}
    </Confirm>
  );
}

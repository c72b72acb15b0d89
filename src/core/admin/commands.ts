import { kindOf } from '../../engine/aggregate-kinds.ts';
import { engineOf } from '../../engine/engine.ts';
import type { AggregateName, Transaction } from '../../engine/game.ts';
import type { OpenTransaction } from '../../engine/transaction.ts';
import { invalid, isLongerThan } from '../../kernel/input.ts';
import { Refusal, refuse, unlessRefused } from '../../kernel/refusals.ts';
import { checkIdempotencyKey, type Keyed, MAX_KEY_LENGTH, receiptOf } from '../commands.ts';
import type { Context } from '../context.ts';
import { isGone, playerAggregate } from '../players/profile.ts';
import { audit, OPERATOR } from './audit.ts';

export const MAX_REASON_LENGTH = 500;

export interface AdminAction<Outcome> {
  name: string;
  args: Keyed & { reason?: string | null };
  decide(tx: Transaction): Outcome | Promise<Outcome>;
  details?(outcome: Outcome): string;
}

function checkReason(given: string | null | undefined): string | undefined {
  const reason = given?.trim() || undefined;
  if (reason && isLongerThan(reason, MAX_REASON_LENGTH))
    throw invalid('reason', `is too long: use at most ${MAX_REASON_LENGTH} characters.`);
  return reason;
}

/** Changes an aggregate for the operator, whose key has been checked: once for each idempotency key, and audited. */
export async function actAsAdmin<Outcome>(
  context: Context,
  aggregate: AggregateName,
  action: AdminAction<Outcome>,
): Promise<Outcome> {
  const { aggregates } = engineOf(context.game);
  checkIdempotencyKey(action.args);
  context.forget();
  const receipt = receiptOf(action);
  const earlier = receipt && (await aggregates.view(OPERATOR, { receipt })).snapshot.receipt;
  if (receipt && earlier) return receipt.replay(earlier) as Outcome;

  const playerId = (tx: Transaction): string | undefined =>
    kindOf(aggregate) === playerAggregate.name ? tx.id : undefined;
  // Two receipts, as in `actOn`. This one's key is apart from any that the player could send.
  const { outcome } = await aggregates.run(aggregate, {
    receipt: receiptOf(action, `${' '.repeat(MAX_KEY_LENGTH)}admin `),
    async decide(tx) {
      if (playerId(tx) !== undefined && isGone(tx))
        throw refuse.notFound('No player has that id.', 'playerId');
      const reason = checkReason(action.args.reason);
      const outcome = unlessRefused(await action.decide(tx));
      audit(tx, { action: action.name, playerId: playerId(tx), reason, details: action.details?.(outcome) });
      // The operator must be able to ban and delete whoever has filled the store.
      tx.evenIfFull = true;
      return outcome;
    },
  });
  const note = (tx: OpenTransaction): Outcome => {
    tx.evenIfFull = true;
    return outcome;
  };
  if (receipt) {
    await aggregates.run(OPERATOR, { receipt, decide: note }).catch((error: unknown) => {
      // Another request took the key between the two commits. A refusal would say that nothing has changed.
      if (!(error instanceof Refusal)) throw error;
    });
  }
  return outcome;
}

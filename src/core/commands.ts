import type { Command } from '../engine/aggregates.ts';
import { engineOf } from '../engine/engine.ts';
import type { AggregateName, Done, ItemAddress, Transaction, View } from '../engine/game.ts';
import { Receipt } from '../engine/receipts.ts';
import type { LoadedView } from '../engine/view.ts';
import { ApiError } from '../kernel/errors.ts';
import { invalid } from '../kernel/input.ts';
import { Refusal } from '../kernel/refusals.ts';
import type { Context } from './context.ts';
import { admit, credentialOf, loadFor } from './players/access.ts';
import { playerAggregate } from './players/profile.ts';
import { type Credential, isDueToSlide, type Session, slide } from './players/sessions.ts';
import { StorageMeter } from './storage-budget.ts';

export const MAX_KEY_LENGTH = 256;

/** The arguments of a mutation that is safe to repeat. */
export interface Keyed {
  idempotencyKey?: string | null;
}

/** One step of a mutation. Give `args` to one step only: a second with the same key would be taken for a repeat. */
export interface Action {
  /** The mutation's name and all of its arguments: with them a repeat is told from a reused key. */
  name: string;
  args: Keyed;
  /** The key lasts as long as the player, instead of 24 hours. */
  forever?: boolean;
  /** Lets a read-only token act, and one with any scopes. */
  allowReadOnly?: boolean;
  /** An earlier step of the same mutation has counted it against the player's rate. */
  isCounted?: boolean;
  /** About how many bytes its tasks and messages will go on to store. They count against the caller's budget. */
  storesLater?: number;
  /** Items of the aggregate that `decide` gets. */
  prefetch?: readonly ItemAddress[];
}

export function receiptOf({ name, args, forever }: Action, scope: string = ''): Receipt | undefined {
  const { idempotencyKey: key, ...rest } = args;
  return key === null || key === undefined
    ? undefined
    : new Receipt({ key: scope + key, request: [name, rest], forever });
}

export function checkIdempotencyKey({ idempotencyKey: key }: Keyed): void {
  if (key === '' || (key && key.length > MAX_KEY_LENGTH)) {
    throw invalid('idempotencyKey', `must have 1 to ${MAX_KEY_LENGTH} characters.`);
  }
}

function admitTo(
  action: Action,
  context: Context,
  player: LoadedView,
  credential: Credential,
  now: number,
): Session {
  const session = admit(context, player, credential, now, action.allowReadOnly);
  if (credential.isTicket) throw new ApiError('FORBIDDEN', 'A ticket only reads. Use a token to play.');
  if (session.readOnly && !action.allowReadOnly) {
    throw new ApiError('FORBIDDEN', 'This token is read-only. Use the token of a full session to play.');
  }
  checkIdempotencyKey(action.args);
  return session;
}

/**
 * Changes the caller's player, once for each key. `decide` may run more than once, and only its last run counts.
 * Check the arguments inside `decide`, after the token and the receipt have been looked at. Its outcome is JSON.
 */
export async function act<Outcome>(
  context: Context,
  action: Action & { decide(tx: Transaction, session: Session): Outcome | Promise<Outcome> },
): Promise<Done<Outcome>> {
  const credential = credentialOf(context.caller);
  const receipts = action.args.idempotencyKey ? 1 : 0;
  const meter = StorageMeter.for(context, credential.playerId, receipts, action.storesLater);
  const done = await changePlayer(context, credential, action, meter?.approve);
  const settling = meter?.settle();
  if (settling) await settling;
  return done;
}

function changePlayer<Outcome>(
  context: Context,
  credential: Credential,
  action: Action & { decide(tx: Transaction, session: Session): Outcome | Promise<Outcome> },
  approve?: Command<Outcome>['approve'],
): Promise<Done<Outcome>> {
  const game = engineOf(context.game);
  const key = action.args.idempotencyKey;
  const { prefetch, hit } = loadFor(game, credential, action.prefetch);
  let session: Session;
  context.forget();
  return game.aggregates.run(playerAggregate(credential.playerId), {
    approve,
    prefetch,
    hit: action.isCounted ? undefined : hit,
    receipt: receiptOf(action),
    cause: key ? { key } : undefined,
    admit: (tx) => {
      session = admitTo(action, context, tx, credential, tx.now);
    },
    decide: (tx) => {
      if (isDueToSlide(game, session, tx.now)) slide(tx, session);
      return action.decide(tx, session);
    },
  });
}

/**
 * Changes another aggregate for the caller, once for each key. `decide` can read the caller's player, and reaches
 * it only by a message. The result has that player as they are afterwards.
 */
export async function actOn<Outcome>(
  context: Context,
  aggregate: AggregateName,
  action: Action & { decide(tx: Transaction, player: View): Outcome | Promise<Outcome> },
): Promise<Done<Outcome> & { player: View }> {
  const game = engineOf(context.game);
  const credential = credentialOf(context.caller);
  const key = action.args.idempotencyKey;
  const { prefetch, hit } = loadFor(game, credential);
  const receipt = receiptOf(action);
  context.forget();
  const load = { prefetch, hit: action.isCounted ? undefined : hit, receipt };
  const player = await game.aggregates.view(playerAggregate(credential.playerId), load);
  admitTo(action, context, player, credential, game.clock());
  if (receipt && player.snapshot.receipt !== null) {
    const outcome = receipt.replay(player.snapshot.receipt) as Outcome;
    return { outcome, player, view: await game.aggregates.view(aggregate, { prefetch: action.prefetch }) };
  }

  // The player's receipt is counted here, since its commit must not be refused.
  const meter = StorageMeter.for(context, credential.playerId, key ? 2 : 0, action.storesLater);
  // Two receipts. This one answers a retry that finds this commit made and the next not.
  const { outcome, view } = await game.aggregates.run(aggregate, {
    prefetch: action.prefetch,
    receipt: receiptOf(action, `${player.id} `),
    cause: key ? { key, caller: player.aggregate } : undefined,
    decide: (tx) => action.decide(tx, player),
    approve: meter?.approve,
  });
  await meter?.settle();
  try {
    // The player's makes the key theirs across all mutations and aggregates.
    const noted = await changePlayer(context, credential, {
      ...action,
      prefetch: [],
      isCounted: true,
      decide: () => outcome,
    });
    return { outcome, view, player: noted.view };
  } catch (error) {
    // Another request took the key between the two commits. A refusal would say that nothing has changed.
    if (error instanceof Refusal) return { outcome, view, player };
    throw error;
  }
}

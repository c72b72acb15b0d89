import {
  addCoins,
  type Board,
  checkRange,
  coinsOf,
  defineEvent,
  type EventKind,
  emit,
  invalid,
  refuse,
  setStanding,
  standingCleared,
  type Transaction,
} from '../../kit/index.ts';

export const CoinsGranted: EventKind<{ amount: number; coins: number }> = defineEvent('CoinsGranted');
export const StandingCleared: EventKind<{ board: string }> = defineEvent('StandingCleared');

export const MOST_COINS = 1_000_000_000;

export function grantCoins(tx: Transaction, amount: number): void {
  if (checkRange('amount', amount, -MOST_COINS, MOST_COINS) === 0) throw invalid('amount', 'must not be 0.');
  if (amount < 0 && coinsOf(tx) + amount < 0)
    throw refuse.notEnoughCoins(`The player has only ${Math.max(0, coinsOf(tx))} to take.`, 'amount');
  const coins = `${Math.abs(amount).toLocaleString('en')} coin${Math.abs(amount) === 1 ? '' : 's'}`;
  const message = amount > 0 ? `The operator gave you ${coins}.` : `The operator took ${coins}.`;
  emit(tx, CoinsGranted, message, { amount, coins: addCoins(tx, amount) });
}

export async function clearStanding(tx: Transaction, board: Board): Promise<void> {
  setStanding(tx, board, null);
  await tx.trigger(standingCleared, board);
  emit(tx, StandingCleared, 'The operator took you off a leaderboard.', { board: board.name });
}

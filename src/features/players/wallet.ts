import type { Transaction } from '../../engine/transaction.ts';
import type { Part, View } from '../../engine/view.ts';

const coinsPart: Part<number> = { name: 'coins' };

export function coinsOf(player: View): number {
  return player.part(coinsPart) ?? 0;
}

/** Returns the new balance, which an undo can take below 0. */
export function addCoins(tx: Transaction, amount: number): number {
  const coins = coinsOf(tx) + amount;
  tx.set(coinsPart, coins);
  return coins;
}

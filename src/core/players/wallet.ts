import type { Transaction, View } from '../../engine/game.ts';
import { definePart, type Part } from '../../engine/storage.ts';
import { profileOf } from './profile.ts';

export const coinsPart: Part<number> = definePart('coins');

/** The player's balance. */
export function coinsOf(player: View): number {
  return player.part(coinsPart) ?? 0;
}

/** In a player's transaction. Returns the new balance, which may be below 0: check `coinsOf` before spending. */
export function addCoins(tx: Transaction, amount: number): number {
  // On any other aggregate, the coins would be nobody's.
  profileOf(tx);
  const coins = coinsOf(tx) + amount;
  if (!Number.isSafeInteger(coins))
    throw new RangeError(`Coins are whole numbers, and ${coins} is not a safe one.`);
  tx.set(coinsPart, coins);
  return coins;
}

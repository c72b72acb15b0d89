import { definePart, type Part, type Transaction, type View } from '../../kit/index.ts';

export const candyPart: Part<number> = definePart('candy');

export function candyOf(player: View): number {
  return player.part(candyPart) ?? 0;
}

/** Returns how much the player then has. */
export function addCandy(tx: Transaction, amount: number): number {
  tx.set(candyPart, candyOf(tx) + amount);
  return candyOf(tx);
}

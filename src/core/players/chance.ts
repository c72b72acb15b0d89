import type { Transaction } from '../../engine/game.ts';
import { definePart, type Part } from '../../engine/storage.ts';
import { drawAt, generatorKey, type Random } from '../../kernel/random.ts';

export const generatorPart: Part<{ key: string; draws: number }> = definePart('generator');

export function startGenerator(tx: Transaction, seed: string | undefined): void {
  tx.set(generatorPart, { key: generatorKey(seed), draws: 0 });
}

/** The player's own generator. Its draws count only if the transaction commits. */
export function chanceOf(tx: Transaction): Random {
  return () => {
    const generator = tx.part(generatorPart);
    if (!generator) throw new Error(`${tx.aggregate} has no generator.`);
    tx.set(generatorPart, { key: generator.key, draws: generator.draws + 1 });
    return drawAt(generator.key, generator.draws);
  };
}

import {
  act,
  addCoins,
  type Context,
  coinsOf,
  emit,
  invalid,
  type Keyed,
  refuse,
  type View,
} from '../../kit/index.ts';
import { addBalls } from './bag.ts';
import { type BallKind, balls } from './balls.ts';
import { BallsBought } from './events.ts';
import { refuseInBattle } from './roaming.ts';
import { captureRules } from './settings.ts';
import { bagOf, bagPart } from './trainer.ts';

export async function buyBalls(
  context: Context,
  args: Keyed & { ball: BallKind; count: number },
): Promise<{ player: View }> {
  const { ball, count } = args;
  const { prices, bagSize } = context.game.rules.of(captureRules);
  const { view } = await act(context, {
    name: 'buyBalls',
    args,
    decide: (tx) => {
      if (count < 1) throw invalid('count', `must be 1 or more, not ${count}.`);
      refuseInBattle(tx);
      const bag = addBalls(bagOf(tx), ball, count, bagSize);
      const cost = prices[ball] * count;
      if (cost > 0 && cost > coinsOf(tx)) {
        const message = `That costs ${cost} coins and you have ${coinsOf(tx)}. Record a goal to earn more.`;
        throw refuse.notEnoughCoins(message);
      }
      tx.set(bagPart, bag);
      const facts = { ball, count, ballsLeft: bag[ball] ?? 0, coins: addCoins(tx, -cost) };
      emit(tx, BallsBought, `You buy ${count} × ${balls[ball].name} for ${cost} coins.`, facts);
    },
  });
  return { player: view };
}

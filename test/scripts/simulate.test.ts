import { expect, test } from 'vitest';
import { simulateDuels } from '../../scripts/simulate/duels.ts';
import { longestWait, simulatePace } from '../../scripts/simulate/pace.ts';

// One seed is too few to judge a line-up by. `npm run simulate` does that.
test('tactical duels are even, short, and won by thinking', { timeout: 180_000 }, () => {
  const { firstWins, medianTurns, draws, botWins } = simulateDuels(1);
  expect(Math.abs(firstWins - 50)).toBeLessThanOrEqual(5);
  expect(medianTurns).toSatisfy((turns) => turns >= 12 && turns <= 40);
  expect(draws).toBe(0);
  expect(botWins).toBeGreaterThanOrEqual(70);
});

test('three goals a day bring an evolution, a region and a boss within two weeks', {
  timeout: 120_000,
}, async () => {
  const news = await simulatePace('1', 14);
  expect(new Set(news.map(({ kind }) => kind)).size).toBe(3);
  expect(longestWait(news, 14)).toBeLessThanOrEqual(7);
});

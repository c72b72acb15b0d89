// `npm run simulate -- duels` or `pace`: plays the default rules, and exits with 1 if they miss a target.
import { simulateDuels } from './duels.ts';
import { longestWait, simulatePace } from './pace.ts';

const DAYS = 60;

function judge(name: string, value: number, min: number, max: number): void {
  const isMet = value >= min && value <= max;
  console.log(`${name}: ${value.toFixed(1)} (target ${min} to ${max})${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

function duels(seeds: number): void {
  const result = simulateDuels(seeds);
  const [best, worst] = [result.lineUps[0], result.lineUps.at(-1)];
  console.log(`${result.duels} duels. The longest took ${result.mostTurns} turns.`);
  judge('Wins of the side that begins, %', result.firstWins, 45, 55);
  judge(`Wins of the best line-up, ${best?.name}, %`, best?.wins ?? 100, 0, 65);
  judge('Median turns', result.medianTurns, 12, 40);
  judge('Draws, %', result.draws, 0, 1.9);
  judge('Wins of the bot against "attack the weakest", %', result.botWins, 70, 100);
  console.log(`The worst line-up, ${worst?.name}, won ${worst?.wins.toFixed(1)}%.`);
  console.log(
    `Moves: ${Object.entries(result.actions)
      .map(([action, share]) => `${action} ${share.toFixed(0)}%`)
      .join(', ')}.`,
  );
  console.log(
    `The bot answers in ${result.medianAnswerMs.toFixed(2)} ms, with a p99 of ${result.p99AnswerMs.toFixed(1)}.`,
  );
}

async function pace(seeds: number): Promise<void> {
  let longest = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const news = await simulatePace(String(seed), DAYS);
    const daysOf = (kind: string): number[] =>
      news.filter((each) => each.kind === kind).map(({ day }) => day);
    const wait = longestWait(
      news.filter(({ kind }) => kind !== 'boss'),
      DAYS,
    );
    longest = Math.max(longest, wait);
    console.log(
      `Seed ${seed}: ${daysOf('evolution').length} evolutions, ${daysOf('boss').length} bosses, regions on days ${daysOf('region').join(' ')}. Longest wait: ${wait}.`,
    );
  }
  judge('Longest wait for an evolution or a region, days', longest, 0, 7);
}

const [part, seeds = '10'] = process.argv.slice(2);
const run = part === 'duels' ? duels : part === 'pace' ? pace : undefined;
if (run && /^[1-9]\d{0,3}$/.test(seeds)) await run(Number(seeds));
else {
  console.error('Usage: npm run simulate -- duels|pace [how many seeds, 10 by default]');
  process.exitCode = 2;
}

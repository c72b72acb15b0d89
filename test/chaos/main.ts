import { Command, InvalidArgumentError, Option } from 'commander';
import { programs } from '../support/programs.ts';
import { breakages } from './broken-server.mjs';
import { check, isMissed } from './checker.ts';
import { kinds } from './findings.ts';
import { successOf } from './history.ts';
import { type ChaosOptions, runChaos } from './run.ts';

const EXAMPLES_SHOWN = 3;
const STORES = ['redis', 'embedded', 'sentinel', 'cluster'] as const;

const atLeast = (min: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number, ${min} or more.`);
};

const program = new Command('npm run chaos --')
  .description(
    'Plays against real processes while killing them, then checks that nothing was lost or done twice.',
  )
  .addOption(new Option('--store <store>', 'only this store (default: each)').choices(STORES))
  .option('--seed <text>', "fixes the players' choices and the order of faults, but not their timing", '1')
  .option('--nodes <count>', 'server processes on Redis', atLeast(1), 3)
  .option('--players <count>', 'players, each with a resuming subscriber', atLeast(3), 200)
  .option('--commands <count>', 'the least number of commands for each store', atLeast(1), 100_000)
  .option('--rounds <count>', 'how many times each kind of fault strikes', atLeast(0), 5)
  .option('--faults <names...>', 'only these, as a run prints them (default: all that the store can have)')
  .option(
    '--min-replicas <count>',
    'REDIS_MIN_REPLICAS on Sentinel and Cluster; 0 loses commands',
    atLeast(0),
    1,
  )
  .addOption(
    new Option('--break <what...>', 'break the nodes, to see the checker fail').choices(
      Object.keys(breakages),
    ),
  )
  .parse();
const options = program.opts<ChaosOptions>();
const stores = options.store ? [options.store] : STORES;
if (options.store !== 'embedded' && !programs.redis) {
  program.error('redis-server is not installed. Install version 7 or newer, or pass --store embedded.');
}

const row = (label: string, count: number) =>
  console.log(`${count.toLocaleString('en').padStart(11)}  ${label}`);
const tenth = Math.ceil(options.commands / 10);
const onProgress = (commands: number) => commands % tenth === 0 && row('commands so far', commands);
const onFault = (name: string) =>
  console.log(`${String(Math.round(performance.now() / 1000)).padStart(9)} s  ${name}`);

for (const store of stores) {
  console.log(`\nChaos on the ${store} store, with ${options.players} players and seed ${options.seed}`);
  const started = performance.now();
  const { history, faults, retries, resumes } = await runChaos({ ...options, store, onProgress, onFault });
  const commands = history.players.flatMap((player) => player.commands);
  const turns = history.duels.flatMap(({ state }) => state.turns);

  console.log('\nWhat happened');
  row('seconds', Math.round((performance.now() - started) / 1000));
  row('commands', commands.length);
  row(
    'more commands in guilds',
    history.raids.reduce((sum, raid) => sum + raid.commands, 0),
  );
  row('commands acknowledged', commands.filter(successOf).length);
  row('commands sent twice at once', commands.filter(({ answers }) => answers.length > 1).length);
  row('retries', retries);
  row(
    'events and turns delivered',
    [...history.players, ...history.duels].flatMap(({ events }) => events).length,
  );
  row('world events delivered', history.news.events.length);
  row('subscriptions resumed', resumes);
  row(
    'events and turns taken back by a failover',
    [...history.players, ...history.duels].reduce((sum, { withdrawn }) => sum + withdrawn, 0),
  );
  const imports = commands.filter(({ name }) => name === 'importGoals');
  row('imports', imports.length);
  row('imports given up', imports.filter(({ answers }) => answers.length === 0).length);
  row('races for a username, each with a deletion', history.visits.length);
  row('duels', history.duels.length);
  row('rated duels', history.duels.filter(({ state }) => state.sides[0].ratingChange !== null).length);
  row('turns passed by a deadline', turns.filter(isMissed).length);
  row('raids, each in a new guild', history.raids.length);
  row('blows', history.raids.flatMap(({ events }) => events.slice(1)).length);
  for (const [fault, count] of Object.entries(faults).sort()) row(fault, count);

  console.log('\nWhat the checker found');
  for (const [kind, findings] of Object.entries(check(history))) {
    row(kinds[kind], findings.length);
    for (const finding of findings.slice(0, EXAMPLES_SHOWN))
      console.log(`${' '.repeat(15)}${finding.slice(0, 600)}`);
    if (findings.length > 0) process.exitCode = 1;
  }
}
console.log(process.exitCode ? '\nFAILED' : '\nPassed');

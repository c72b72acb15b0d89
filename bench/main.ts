import { cpus, totalmem } from 'node:os';
import { Command, Option } from 'commander';
import { crowd } from './crowd.ts';
import { directory } from './directory.ts';
import { fairness, rowNames } from './fairness/main.ts';
import { fanOut } from './fan-out.ts';
import { boards, history } from './growth.ts';
import { http, yoga } from './http.ts';
import { memory } from './memory.ts';
import { moves, nodes, release } from './moves.ts';
import { raid } from './raid.ts';
import { redisCpu, roundTrips } from './redis.ts';
import { replicas } from './replicas.ts';
import { progress } from './report.ts';
import { soak } from './soak.ts';
import { worldLog } from './world-log.ts';

const parts = {
  moves,
  nodes,
  release,
  http,
  yoga,
  'fan-out': fanOut,
  crowd,
  history,
  boards,
  raid,
  directory,
  'world-log': worldLog,
  'round-trips': roundTrips,
  'redis-cpu': redisCpu,
  memory,
  replicas,
  soak,
  fairness,
};

const HEADLINE = ['moves', 'http', 'fan-out'];

const program = new Command('npm run bench --')
  .argument('[parts...]', `any of: ${Object.keys(parts).join(', ')} (default: all)`)
  .addOption(
    new Option('--headline', `only ${HEADLINE.join(', ')}, in 5 rounds, with moves at 64 clients`).implies({
      rounds: 5,
    }),
  )
  .option('--rounds <count>', 'measured rounds', Number, 7)
  .option('--soak-minutes <minutes>', 'length of the soak', Number, 10)
  .addOption(new Option('--rows <names...>', 'of fairness (default: all)').choices(rowNames))
  .addOption(new Option('--stores <names...>', 'of fairness (default: both)').choices(['redis', 'embedded']))
  .option('--row-seconds <seconds>', 'length of a row of fairness', Number, 12)
  .parse();

const unknown = program.args.find((name) => !Object.hasOwn(parts, name));
if (unknown) program.error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);
const { rounds, soakMinutes, rowSeconds } = program.opts();
if (![rounds, soakMinutes, rowSeconds].every((value) => value > 0))
  program.error('Rounds, minutes and seconds must be above 0.');

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
);
console.log('Figures are medians over interleaved rounds, with the lowest and the highest.');
const chosen = [...(program.opts().headline ? HEADLINE : []), ...program.args];
for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) {
  progress(name);
  await parts[name](program.opts());
}

import { cpus, totalmem } from 'node:os';
import { Command } from 'commander';
import { crowd, fanOut } from './fan-out.ts';
import { boards, history } from './growth.ts';
import { http } from './http.ts';
import { roundTrips, sizing } from './redis.ts';
import { replicas } from './replicas.ts';
import { soak } from './soak.ts';

const parts = {
  http,
  'fan-out': fanOut,
  crowd,
  history,
  boards,
  'round-trips': roundTrips,
  sizing,
  replicas,
  soak,
};

const program = new Command('npm run bench --')
  .argument('[parts...]', `any of: ${Object.keys(parts).join(', ')} (default: all)`)
  .option('--rounds <count>', 'measured rounds', Number, 7)
  .option('--soak-minutes <minutes>', 'length of the soak', Number, 10)
  .parse();

const unknown = program.args.find((name) => !Object.hasOwn(parts, name));
if (unknown) program.error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);
if (!Object.values(program.opts()).every((value) => value > 0))
  program.error('Rounds and minutes must be above 0.');

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
);
console.log('Figures are medians over interleaved rounds, with the lowest and the highest.');
for (const name of program.args.length > 0 ? program.args : Object.keys(parts))
  await parts[name](program.opts());

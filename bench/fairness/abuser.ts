// A process of its own, so that its work is not counted in the ordinary players' latency.
import { once } from 'node:events';
import { rows } from './rows.ts';

process.on('disconnect', () => process.exit());
const [{ name, place }] = await once(process, 'message');
const run = await rows[name].prepare(place);
process.send('ready');
const [ms] = await once(process, 'message');
process.send(await run(ms));

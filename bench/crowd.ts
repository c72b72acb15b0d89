import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { move } from '../src/features/capture/roaming.ts';
import { inLab } from './lab.ts';
import { contextOf, inBatches, playerWith } from './players.ts';
import { progress, table, target } from './report.ts';
import { watcher } from './watcher.ts';

const EVENTS = 'subscription($after: SafeInt) { playerEvents(after: $after) { sequence message } }';
const MOST = 50_000;
/** Open files that a process needs besides its sockets. */
const SPARE_FILES = 1000;

/** Players who each follow their own feed, on a socket of their own. */
export const crowd = () =>
  inLab(async (lab) => {
    const files = Number(execFileSync('sh', ['-c', 'ulimit -n'], { encoding: 'utf8' })) || Infinity;
    const size = Math.min(MOST, files - SPARE_FILES);
    const server = await lab.start('Tallgrass');
    progress(`making ${size} players`);
    const players = await inBatches(size, 200, () => playerWith(lab.game));
    const before = await server.memory();
    progress('subscribing');
    const watchers = await inBatches(size, 100, (index) =>
      watcher(server, {
        token: players[index].token,
        query: EVENTS,
        variables: { after: 0 },
        last: 0,
        numberOf: (data) => data.playerEvents.sequence,
        index,
      }),
    );
    for (const direction of ['RIGHT', 'LEFT']) {
      progress('everyone moves');
      await inBatches(size, 100, (index) => move(contextOf(lab.game, players[index].token), { direction }));
    }
    progress('resting');
    await sleep(10_000);
    const idleCpu = -(await server.cpu()) + (await sleep(10_000).then(server.cpu));
    const after = await server.memory();
    const each = (kind) => (after[kind] - before[kind]) / size / 1000;
    table(
      `${size.toLocaleString('en')} subscribers on one node, each on a feed of their own`,
      ['heap each, kB', 'resident memory each, kB', 'cores while nothing happens'],
      [[each('heapUsed').toFixed(1), each('rss').toFixed(1), (idleCpu / 1e7).toFixed(2)]],
    );
    const dropped = watchers.filter(({ ws, last }) => ws.readyState !== WebSocket.OPEN || last !== 2);
    target('subscribers dropped or behind', [dropped.length], '≤', 0);
    target('resident kB per subscriber', [each('rss')], '≤', 20);
  });

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BattleTurnsDocument,
  FleeDocument,
  MoveDocument,
  PlayerEventsDocument,
} from '../src/client/generated.ts';
import { Api, ok } from '../test/support/api.ts';
import { openSocket } from '../test/support/raw-socket.ts';
import { inLab } from './lab.ts';
import { median, table, target } from './report.ts';

const VISITORS = 8;
const SAMPLES = 20;
const BOARD =
  'subscription { leaderboard(metric: SPECIES_CAUGHT, first: 10) { rows { rank player { name } } } }';

/** A new player plays a battle before spectators, sends a document never seen before, and leaves, politely or not. */
async function visit(api, number) {
  const player = await api.newPlayer();
  const events = player.subscribe(PlayerEventsDocument, { after: 0 }, number % 2 ? 'ws' : 'sse');
  const dashboard = await openSocket(player);
  dashboard.subscribe('board', BOARD);
  dashboard.subscribe('world', 'subscription { worldEvents { id message player { name } } }');
  const { battle } = ok(
    await player.get(MoveDocument, { direction: 'DOWN', idempotencyKey: `visit ${number}` }),
  );
  const spectator = api.subscribe(BattleTurnsDocument, { battleId: battle.id }, number % 3 ? 'ws' : 'sse');
  ok(await player.get(FleeDocument));
  for (let run = 0; run < 3; run++)
    await player.get(`query Visit${number} { me { name bag { ball count } } }`);
  await events.take(3);
  assert.deepEqual([await spectator.ended, spectator.events.length], [undefined, 2]);
  events.close();
  dashboard.ws[number % 2 ? 'terminate' : 'close']();
}

export const soak = ({ soakMinutes }) =>
  inLab(async (lab) => {
    const server = await lab.start('Tallgrass');
    const api = new Api(server.url);
    const endsAt = Date.now() + soakMinutes * 60_000;
    let visits = 0;
    const visitors = Array.from({ length: VISITORS }, async () => {
      while (Date.now() < endsAt) await Promise.all([visit(api, visits++), sleep(250)]);
    });
    const samples = [];
    for (let count = 1; count <= SAMPLES; count++) {
      await sleep(endsAt - ((SAMPLES - count) * soakMinutes * 60_000) / SAMPLES - Date.now());
      samples.push({ ...(await server.memory()), visits, minute: (count * soakMinutes) / SAMPLES });
    }
    await Promise.all(visitors);
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    table(
      'Memory while clients come and go',
      ['minute', 'visits', 'heap, MB', 'resident, MB'],
      samples
        .filter((_, index) => index % 2)
        .map((at) => [at.minute, at.visits, megabytes(at.heapUsed), megabytes(at.rss)]),
    );
    // The first quarter is the warm-up.
    const level = (kind, quarter) =>
      median(samples.slice(quarter * 5, quarter * 5 + 5).map((sample) => sample[kind]));
    for (const kind of ['heapUsed', 'rss'])
      target(`${kind}, last quarter against the second`, [level(kind, 3) / level(kind, 1)], '≤', 1.05);
  });

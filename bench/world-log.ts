import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { post } from './post.ts';
import { during, interleave, median, ratios, repeat, spread, table, target } from './report.ts';
import { MOVE } from './requests.ts';
import { tallgrassSocket } from './walkers.ts';

const CLIENTS = 64;
const STEPS = 40;
const COPIES = 3;
const NAMES = ['Tallgrass', "Tallgrass without the world's log"];
const FLEE =
  'mutation Flee($idempotencyKey: String) { flee(idempotencyKey: $idempotencyKey) { __typename } }';

/** Half of the steps meet a Pokémon, as by default. The log is soon full, so its trimming is measured too. */
const RULES = { capture: { map: ['C.', 'ww'] }, worldLog: { events: 5000 } };

async function wander({ send }, count) {
  const { battle } = await send(MOVE, { direction: count % 2 ? 'LEFT' : 'RIGHT' });
  if (battle) assert.notEqual((await send(FLEE)).__typename, 'GameError');
}

export const worldLog = ({ rounds }) =>
  inLab(async (lab) => {
    const stages = await inBatches(NAMES.length * COPIES, 2, async (index) => {
      const server = await lab.start(NAMES[index % NAMES.length]);
      const sockets = await inBatches(CLIENTS, CLIENTS, async () => {
        const socket = await tallgrassSocket(server, await playerWith(lab.game));
        if ((await socket.send(MOVE, { direction: 'DOWN' })).battle) await socket.send(FLEE);
        return socket;
      });
      return { server, sockets };
    });
    // Any node can take a task, so all are metered. The lab's own would go unseen.
    await lab.game.tasks.stop();
    const cpu = async () =>
      (await Promise.all([lab.redisCpu(), ...stages.map(({ server }) => server.cpu())])).reduce(
        (a, b) => a + b,
      );
    const costs = await interleave(stages, { rounds, slices: 1 }, async ({ sockets }, warmingUp) => {
      const steps = warmingUp ? 3 * STEPS : STEPS;
      const used = await during(cpu, async () => {
        await Promise.all(sockets.map((socket) => repeat(steps, (count) => wander(socket, count))));
        await sleep(300);
      });
      return used / (CLIENTS * steps);
    });
    const { worldEvents } = await post(stages[0].server, undefined, { query: '{ worldEvents { kind } }' });
    assert.equal(worldEvents.length, 50);
    for (const { close } of stages.flatMap(({ sockets }) => sockets)) close();
    const [logged, bare] = NAMES.map((name) => {
      const copies = costs.filter((_, index) => stages[index].server.name === name);
      return copies[0].map((_, round) => median(copies.map((copy) => copy[round])));
    });
    table(
      `A step in the grass, and the flight from what it meets, ${CLIENTS} at a time`,
      ['', 'CPU with Redis, µs'],
      [
        [NAMES[0], spread(logged)],
        [NAMES[1], spread(bare)],
      ],
    );
    target("CPU with the world's log against without", ratios(logged, bare), '≤', 1.2);
  }, RULES);

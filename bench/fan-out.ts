import { setTimeout as sleep } from 'node:timers/promises';
import { playerAggregate } from '../src/core/players/profile.ts';
import { currentBattle, recordTurn } from '../src/features/capture/battle-store.ts';
import { move } from '../src/features/capture/roaming.ts';
import { throwAt } from '../src/features/capture/rules.ts';
import { until } from '../test/support/redis.ts';
import { inLab } from './lab.ts';
import { contextOf, inBatches, playerWith } from './players.ts';
import { during, interleave, ratios, repeat, spread, table, target } from './report.ts';
import { watcher } from './watcher.ts';

const TURNS =
  'subscription($battleId: ID!, $afterTurn: Int!) { battleTurns(battleId: $battleId, afterTurn: $afterTurn) { number log isFinal } }';
const BURST = 100;

/** A battle whose every throw misses, played from this process, so that the servers only deliver. */
async function endlessBattle(game) {
  const { token, id } = await playerWith(game);
  const { battle } = await move(contextOf(game, token), { direction: 'DOWN' });
  const miss = (tx) =>
    recordTurn(tx, currentBattle(tx), throwAt(battle.pokemon, { POKE: 2 }, 'POKE', () => 1).play);
  const endless = {
    id: battle.id,
    turn: 1,
    async play() {
      endless.turn = (await game.aggregates.run(playerAggregate(id), { decide: miss })).outcome.turn.number;
    },
  };
  return endless;
}

/** Sockets that each check that they get every turn, in order. */
async function audience(server, battleId, size) {
  const variables = { battleId, afterTurn: 1 };
  const numberOf = (data) => data.battleTurns.number;
  const watchers = await inBatches(size, 100, () =>
    watcher(server, { query: TURNS, variables, last: 1, numberOf }),
  );
  // The floor keeps no history, so the last subscribe message must have arrived before the first turn.
  await sleep(1000);
  return {
    /** Reading in this process would slow `work` to a trickle, so what arrives waits in the sockets. */
    async readAfter(work) {
      for (const { ws } of watchers) ws.pause();
      await work();
      for (const { ws } of watchers) ws.resume();
    },
    reach: (turn) => until(`all have turn ${turn}`, async () => watchers.every(({ last }) => last === turn)),
  };
}

export const fanOut = ({ rounds }) =>
  inLab(async (lab) => {
    const SUBSCRIBERS = 1000;
    const names = ['Tallgrass', 'Mercurius with jit', 'stock Yoga', 'floor'];
    const stages = [];
    for (const name of names) {
      const [server, battle] = [await lab.start(name), await endlessBattle(lab.game)];
      stages.push({ server, battle, watchers: await audience(server, battle.id, SUBSCRIBERS) });
    }
    const measure = (events, slices, play) =>
      interleave(stages, { rounds, slices }, async ({ server, battle, watchers }) => {
        const cpu = await during(server.cpu, async () => {
          await play(battle, watchers);
          await watchers.reach(battle.turn);
        });
        return cpu / (events * SUBSCRIBERS);
      });
    const bursts = await measure(BURST, 1, (battle, watchers) =>
      watchers.readAfter(() => repeat(BURST, battle.play)),
    );
    const steady = await measure(5, 4, (battle) => repeat(5, () => Promise.all([battle.play(), sleep(100)])));
    table(
      'Server CPU per delivery to 1,000 subscribers of battleTurns, µs',
      ['', '10 events a second', `bursts of ${BURST} commits`],
      names.map((name, index) => [name, spread(steady[index]), spread(bursts[index])]),
    );
    for (const [index, name] of names.entries()) {
      if (index === 0 || name === 'floor') continue;
      const [slow, fast] = [steady, bursts].map((costs) => spread(ratios(costs[index], costs[0])));
      console.log(`${name} ÷ Tallgrass: ${slow} steadily, ${fast} in bursts`);
    }
    console.log(`Tallgrass ÷ floor in bursts: ${spread(ratios(bursts[0], bursts[3]))}`);
    target('steady CPU per delivery against raw ws', ratios(steady[0], steady[3]), '≤', 1.15);
    target('deliveries per CPU-second in bursts against Mercurius', ratios(bursts[1], bursts[0]), '≥', 10);
    target('deliveries per CPU-second in bursts against stock Yoga', ratios(bursts[2], bursts[0]), '≥', 10);
  });

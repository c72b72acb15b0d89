import { test as base } from 'vitest';
import { MoveDocument } from '../../src/client/generated.ts';
import { emit } from '../../src/core/players/events.ts';
import { PlayerUpdated } from '../../src/core/players/update.ts';
import { type Api, ok } from '../support/api.ts';
import { programs } from '../support/programs.ts';
import { type TestRedis, until } from '../support/redis.ts';
import { startProxy } from '../support/tcp-proxy.ts';
import { World } from '../support/world.ts';

/** A road to the right of the camp, where x counts the moves, and grass below it with a sure encounter. */
export const rules = {
  capture: {
    map: ['C'.padEnd(500, '.'), 'w'.repeat(500)],
    encounterChance: 1,
    levels: { min: 100, max: 100 },
    bagSize: 1000,
    startingBag: { POKE: 999, MASTER: 1 },
  },
};

async function startRig() {
  const world = await new World('redis', { rules }).start();
  const redis = world.redis as TestRedis;
  const proxy = await startProxy(redis.port);
  const far = await world.addNode({ REDIS_URL: proxy.url });
  return { world, redis, proxy, far, player: await world.newPlayer() };
}

/** Each test has a Redis, a node that `player` talks to, and a `far` node that reaches Redis through `proxy`. */
export const test = base
  .extend<{ rig: Awaited<ReturnType<typeof startRig>> }>({
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    rig: async ({}, use) => {
      const rig = await startRig();
      await use(rig);
      await rig.world.stop();
      await rig.proxy.stop();
    },
  })
  .skipIf(!programs.redis);

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
export const sequences = (events) => events.map((event) => event.sequence);

/** One step along the road, which makes one event. */
export async function step(player: Api, idempotencyKey?: string) {
  return ok(await player.get(MoveDocument, { direction: 'RIGHT', idempotencyKey })).position.x;
}

export async function walk(player: Api, steps: number) {
  for (let i = 0; i < steps; i++) await step(player);
}

/** Many events in one commit, far quicker than by playing. */
export function addEvents(game, player, count) {
  return game.aggregates.run(`player:${player.id}`, {
    decide: (tx) => {
      for (let i = 0; i < count; i++)
        emit(tx, PlayerUpdated, 'Filler.', { playerName: 'A', timeZone: 'UTC' });
    },
  });
}

export async function stepsTaken(player: Api) {
  return (await player.get('{ me { position { x } } }')).position.x;
}

export async function statusOf({ url }, path) {
  return (await fetch(`${url}${path}`)).status;
}

export function ready(...nodes) {
  return until('the nodes are ready', async () =>
    (await Promise.all(nodes.map((node) => statusOf(node, '/readyz')))).every((status) => status === 200),
  );
}

export async function channels(redis: TestRedis) {
  return (await redis.command('PUBSUB', 'SHARDCHANNELS')) as string[];
}

/** Until a node hears a player's events by pub/sub, and not only from the log. */
export function listening(redis: TestRedis) {
  return until('a node listens', async () => (await channels(redis)).some((name) => name.endsWith('events')));
}

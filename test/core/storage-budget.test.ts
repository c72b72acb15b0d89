import { expect, onTestFinished, test, vi } from 'vitest';
import { DeletePlayerDocument, MoveDocument } from '../../src/client/generated.ts';
import { builtIn, defineCollection, defineFeature, on, playerDeleted } from '../../src/index.ts';
import { bigExport, goalsOf } from '../features/goals/goals-api.ts';
import { packOnlyOnRequest } from '../store/redis/support.ts';
import { Api, ok } from '../support/api.ts';
import { onEachStore, onStore } from '../support/world.ts';

/** About 0.8 MB in the store. */
const FILE = bigExport(1, 5000);
const IMPORT =
  'mutation ($text: String!, $key: String) { importGoals(text: $text, idempotencyKey: $key) { __typename } }';
const env = {
  RATE_LIMIT: 'on',
  TRUST_PROXY: '1',
  LIMIT_STORED_MB_PER_PLAYER: '1',
  LIMIT_STORED_MB_PER_ADDRESS: '2',
};

/** It makes a deletion add more than it removes. */
const lastWords = defineCollection('lastWords');
const farewells = defineFeature({
  name: 'farewells',
  stores: [lastWords],
  handlers: [on(playerDeleted, (tx) => tx.put(lastWords, 'all', 'Goodbye. '.repeat(1000)))],
});
const features = [...Object.values(builtIn), farewells];

class ApiAt extends Api {
  address = '';
  get headers() {
    return { ...super.headers, 'x-forwarded-for': this.address };
  }
}

async function playerAt(node, address) {
  return Object.assign(new ApiAt(node.url, (await new Api(node.url).newPlayer()).token), { address });
}

/** How many imports were taken, and the error that ended them. */
async function importUntilRefused(...players) {
  for (let taken = 0; taken < 20; taken++) {
    const { errors } = await players[taken % players.length].raw(IMPORT, {
      text: FILE,
      key: `import ${taken}`,
    });
    if (errors) return { taken, ...errors[0] };
  }
}

onEachStore('what may be added to the store', { env, features }, (world) => {
  test('by a player is three hours of its refill, and leaves room to play, to repeat and to delete', async () => {
    const player = await playerAt(world, '192.0.2.1');
    const { taken, message, extensions } = await importUntilRefused(player);
    expect([taken, message, extensions.code]).toEqual([
      3,
      expect.stringContaining('by this player'),
      'RATE_LIMITED',
    ]);
    expect(extensions.retryAfter).toSatisfy((seconds) => seconds > 60 && seconds < 3600);
    expect((await goalsOf(player).list()).goals.totalCount).toBe(3);

    ok(await player.get(MoveDocument, { direction: 'UP', idempotencyKey: 'step' }));
    ok(await player.get(IMPORT, { text: FILE, key: 'import 0' }));
    ok(await (await playerAt(world, '192.0.2.1')).get(IMPORT, { text: FILE }));
  });

  test('from an address is shared by its players, and by no others', async () => {
    const players = await Promise.all([1, 2, 3, 4].map(() => playerAt(world, '192.0.2.2')));
    expect(await importUntilRefused(...players)).toMatchObject({
      taken: 6,
      message: expect.stringContaining('address'),
    });
    ok(await (await playerAt(world, '192.0.2.3')).get(IMPORT, { text: FILE }));
  });

  test('is used up by small commands too, and then only tidying is allowed', async () => {
    const player = await playerAt(world, '192.0.2.4');
    await importUntilRefused(player);
    const goals = goalsOf(player);
    const chore = await goals.create('SIMPLE');
    const create = async () => {
      for (let made = 0; made < 380; made++) await goals.create('SIMPLE', { description: '🐉'.repeat(250) });
    };
    await expect(create()).rejects.toThrow(/RATE_LIMITED: Too many bytes/);
    // Each of these removes the goal from a list, and yet the history grows.
    const redo = async () => {
      for (let made = 0; made < 20; made++) await goals.undo((await goals.record(chore)).record);
    };
    await expect(redo()).rejects.toThrow(/RATE_LIMITED: Too many bytes/);
    ok(await goals.tryDelete((await goals.list()).goals.nodes[0]));
    ok(await player.get(DeletePlayerDocument));
  });
});

onStore('redis', 'a storage budget', { env }, (world) => {
  test('holds across nodes, and is near what Redis takes before packing', async () => {
    packOnlyOnRequest();
    onTestFinished(() => void vi.restoreAllMocks());
    const player = await playerAt(world, '192.0.2.1');
    const there = Object.assign(new ApiAt((await world.addNode()).url, player.token), {
      address: player.address,
    });
    expect((await importUntilRefused(player, there)).taken).toBe(3);
    const [key] = await world.redis.command('KEYS', '*c:player:*');
    const [spent] = await world.redis.command('KEYS', '*h:player:*stored');
    const counted = ((await world.redis.command('PTTL', spent)) / 3_600_000) * 1e6;
    const real = await world.redis.command('MEMORY', 'USAGE', key, 'SAMPLES', '0');
    expect(counted / real).toSatisfy((ratio) => ratio > 0.9 && ratio < 1.5);
  });
});

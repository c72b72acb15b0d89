import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  BattleTurnsDocument,
  FleeDocument,
  MeDocument,
  RecordEventDocument,
  SignInDocument,
} from '../../src/client/generated.ts';
import { openStore } from '../../src/store/open.ts';
import { readStoreSettings } from '../../src/store/settings.ts';
import { ADMIN_KEY, namesFound, operatorOf } from '../features/admin/operator.ts';
import { meet } from '../features/capture/trainer.ts';
import { ageBait } from '../store/redis/support.ts';
import { silent } from '../store/support.ts';
import { Api, ok } from '../support/api.ts';
import { runCli } from '../support/process.ts';
import { programs } from '../support/programs.ts';
import { startRedis, until } from '../support/redis.ts';
import { World } from '../support/world.ts';

// One world, as format 1 stored it in LMDB, in Redis and in a backup, with the answers that it gave then.
// These files must never be regenerated. The tokens and the password in them open only this world.
const fixture = (name) => fileURLToPath(new URL(`fixtures/format-1/${name}`, import.meta.url));
const saved = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));

/** By a store alone, so that no task runs meanwhile. */
async function upgrade(redis) {
  await ageBait(redis);
  const store = await openStore(readStoreSettings({ REDIS_URL: redis.url }), silent);
  await until(
    'the world is packed',
    async () => !/upgrading/.test(await redis.command('GET', 'tallgrass:format')),
  );
  await store.close();
  expect(await redis.command('KEYS', `*}b:player:${saved.playerId}`)).toHaveLength(1);
}

describe.each([
  ['embedded', 'its own file'],
  ['embedded', 'a backup'],
  ['redis', 'its own file'],
  ['redis', 'its own file, once that is packed'],
  ['redis', 'a backup'],
])('a world of format 1, opened by the %s store from %s', (store, source) => {
  describe.skipIf(store === 'redis' && !programs.redis)('is whole', () => {
    let folder;
    let redis;
    let world;
    const as = (token) => new Api(world.url, token);

    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), 'tallgrass-format-'));
      if (source !== 'a backup') {
        copyFileSync(fixture('dump.rdb'), join(folder, 'dump.rdb'));
        writeFileSync(join(folder, 'data.mdb'), gunzipSync(readFileSync(fixture('data.mdb.gz'))));
      }
      if (store === 'redis') redis = await startRedis({ dir: folder });
      const env = redis ? { REDIS_URL: redis.url } : { DATA_DIR: folder };
      if (source === 'a backup')
        expect((await runCli(['restore', fixture('world.backup')], env)).code).toBe(0);
      if (source.endsWith('packed')) await upgrade(redis);
      world = new World(store, { env: { ...env, ADMIN_KEY }, rules: saved.rules });
      world.setTime(saved.savedAt);
      await world.start();
    });

    afterAll(async () => {
      await world.stop();
      await redis?.stop();
      rmSync(folder, { recursive: true, force: true });
    });

    test('players, battles and boards read as they did', async () => {
      for (const { token, query, data } of saved.answers)
        expect(await as(token).raw(query)).toEqual({ data });
      expect(await as(saved.tokens.deleted).errorCode(MeDocument)).toBe('UNAUTHENTICATED');
    });

    test('the operator finds its players by name, username and id', async () => {
      const operator = operatorOf(world);
      const { id, name, username } = await as(saved.tokens.registered).get('{ me { id name username } }');
      for (const text of [name, username, id, undefined])
        expect(await namesFound(operator, text)).toContain(name);
      const { players } = await operator.get('{ admin { players { nodes { isSandbox } } } }');
      expect(players.nodes.filter(({ isSandbox }) => !isSandbox)).toHaveLength(
        (await world.api.get('{ worldStats { players } }')).players,
      );
    });

    test('its events have cursors to resume from', async () => {
      const player = as(saved.tokens.registered);
      const query = 'subscription ($cursor: String) { playerEvents(after: 0, cursor: $cursor) { cursor } }';
      const all = player.subscribe(query);
      const events = await all.take(saved.feed.events.length);
      const rest = player.subscribe(query, events[0]);
      expect(await rest.take(events.length - 1)).toEqual(events.slice(1));
      expect(await player.get('{ me { cursor } }')).toEqual(events.at(-1));
      all.close();
      rest.close();
    });

    test('events replay as they were, and the feed goes on from there', async () => {
      const player = as(saved.tokens.registered);
      const feed = player.subscribe(saved.feed.query);
      const { length } = saved.feed.events;
      expect(await feed.take(length)).toEqual(saved.feed.events);
      ok(await player.get(FleeDocument));
      expect((await feed.take(length + 1)).at(-1)).toMatchObject({
        __typename: 'TrainerFled',
        sequence: length + 1,
      });
    });

    test('the password, a receipt and the generator still hold', async () => {
      const { token, player } = ok(await world.api.get(SignInDocument, saved.account));
      expect(player.id).toBe(saved.playerId);
      expect(ok(await as(token).get(RecordEventDocument, saved.keyedRecord.variables)).record.id).toBe(
        saved.keyedRecord.id,
      );
      const { species, level } = (await meet(as(saved.tokens.sandbox))).pokemon;
      expect({ species: species.number, level }).toEqual(saved.nextEncounter);
    });

    test("a running duel's deadline still falls", async () => {
      const { id, turnCount } = saved.runningDuel;
      const [turn] = await world.api
        .subscribe(BattleTurnsDocument, { battleId: id, afterTurn: turnCount })
        .take(1);
      expect(turn.number).toBe(turnCount + 1);
    });
  });
});

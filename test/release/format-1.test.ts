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
import { programs } from '../support/programs.ts';
import { until } from '../support/redis.ts';
import { World } from '../support/world.ts';
import { answersOf, storeWith } from './saved-worlds.ts';

const saved = answersOf(1);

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
    let copy;
    let world;
    const as = (token) => new Api(world.url, token);

    beforeAll(async () => {
      copy = await storeWith(1, store, source);
      if (source.endsWith('packed')) await upgrade(copy.redis);
      world = new World(store, { env: { ...copy.env, ADMIN_KEY }, rules: saved.rules });
      world.setTime(saved.savedAt);
      await world.start();
    });

    afterAll(async () => {
      await world.stop();
      await copy.stop();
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

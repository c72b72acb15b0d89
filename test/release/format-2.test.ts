import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { builtIn, HOUR } from '../../src/index.ts';
import { ADMIN_KEY } from '../features/admin/operator.ts';
import { goalsOf } from '../features/goals/goals-api.ts';
import { checkIn, join, memberIds, raidOf } from '../features/guilds/guildmates.ts';
import { Api } from '../support/api.ts';
import { programs } from '../support/programs.ts';
import { World } from '../support/world.ts';
import { seeds } from './fixtures/format-2/seeds.ts';
import { answersOf, storeWith } from './saved-worlds.ts';

const saved = answersOf(2);

describe.each([
  ['embedded', 'its own file'],
  ['embedded', 'a backup'],
  ['redis', 'its own file'],
  ['redis', 'a backup'],
])('a world of format 2, opened by the %s store from %s', (store, source) => {
  describe.skipIf(store === 'redis' && !programs.redis)('is whole', () => {
    let copy;
    let world;
    const as = (name) => new Api(world.url, { ...saved.tokens, operator: ADMIN_KEY }[name]);

    beforeAll(async () => {
      copy = await storeWith(2, store, source);
      const features = [...Object.values(builtIn), seeds];
      world = new World(store, {
        env: { ...copy.env, ADMIN_KEY },
        rules: saved.rules,
        features,
        testClock: true,
      });
      world.skip(Date.parse(saved.savedAt) - Date.now());
      await world.start();
    });

    afterAll(async () => {
      await world.stop();
      await copy.stop();
    });

    test("players, habits, the guild, its raid, boards, the world's log and the operator's lists read as they did", async () => {
      for (const { reader, query, data } of saved.answers)
        expect(await as(reader).raw(query)).toEqual({ data });
      expect(await as('banned').errorCode('{ me { id } }')).toBe('FORBIDDEN');
      expect(await as('scoped').errorCode('{ me { bag { count } } }')).toBe('FORBIDDEN');
    });

    test('events replay as they were, and a saved cursor resumes', async () => {
      const { query, events } = saved.feed;
      const feeds = [undefined, events.at(-3).cursor].map((cursor) =>
        as('owner').subscribe(query, { cursor }),
      );
      expect(await feeds[0].take(events.length)).toEqual(events);
      expect(await feeds[1].take(2)).toEqual(events.slice(-2));
      for (const feed of feeds) feed.close();
    });

    test("a record's key, the guild's code and a recovery code still hold", async () => {
      const { goal, key, id } = saved.keyedRecord;
      expect((await goalsOf(as('owner')).record(goal, { idempotencyKey: key })).record.id).toBe(id);
      const newcomer = await world.newPlayer();
      await join(newcomer, saved.guild);
      expect(await memberIds(as('wall'), saved.guild)).toContain(newcomer.id);
      const recover = `mutation ($code: String!) {
        recoverAccount(username: "Bob", code: $code, password: "another password") { __typename } }`;
      expect(await world.api.get(recover, { code: saved.recoveryCode })).toEqual({
        __typename: 'SessionSuccess',
      });
    });

    test('the raid goes on', async () => {
      const { hp } = await raidOf(as('wall'), saved.guild);
      await checkIn(as('owner'));
      await expect.poll(async () => (await raidOf(as('wall'), saved.guild)).hp).toBeLessThan(hp);
    });

    test("the timers of a tactical duel and of the user's feature still fall", async () => {
      await world.runFor(2 * HOUR);
      expect(await as('owner').get('{ me { harvests duels { id } } }')).toEqual({ harvests: 13, duels: [] });
    });
  });
});

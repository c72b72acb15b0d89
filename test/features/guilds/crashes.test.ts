import { expect, test } from 'vitest';
import { LeaveGuildDocument } from '../../../src/client/generated.ts';
import { playerAggregate } from '../../../src/core/players/profile.ts';
import { guildIdsPart } from '../../../src/features/guilds/membership.ts';
import { unavailable } from '../../../src/kernel/errors.ts';
import { type Api, ok } from '../../support/api.ts';
import { onEachStore, type World } from '../../support/world.ts';
import { checkIn, create, guildIds, guildOf, join, memberIds, raidOf, startRaid } from './guildmates.ts';

/** Sends a request to a node that writes nothing after so many commits, and replaces the node. False if the request needed no more. */
async function dyingAfter(world: World, commits: number, request: () => Promise<unknown>) {
  const { store } = world.game;
  const [commit, settle] = [store.commit.bind(store), store.settleTask.bind(store)];
  let left = commits;
  store.commit = (each) => (left-- > 0 ? commit(each) : Promise.reject(unavailable()));
  store.settleTask = (...task) => (left > 0 ? settle(...task) : Promise.reject(unavailable()));
  await request().catch(() => {});
  await world.game.delivered();
  await world.restart();
  return left < 0;
}

onEachStore(
  'a node that dies at any step',
  { testClock: true, rules: { raids: { hpPerMember: 10 } } },
  (world) => {
    const here = (player: Api) => player.via(world);
    const listed = async ({ id }) =>
      (await world.game.aggregates.view(playerAggregate(id))).part(guildIdsPart) ?? [];

    /** Tries one more commit each time, until the work is done before the node dies. */
    async function atEveryStep(least: number, attempt: (commits: number) => Promise<boolean>) {
      let commits = 0;
      while (await attempt(commits)) commits++;
      expect(commits).toBeGreaterThanOrEqual(least);
    }

    test.each([false, true])('of a join leaves the guild and the player agreed (retried: %s)', (isRetried) =>
      atEveryStep(4, async (commits) => {
        const { guild, members } = await guildOf(world, ['Owner']);
        const player = await world.newPlayer();
        const died = await dyingAfter(world, commits, () => join(player, guild, 'k'));
        if (isRetried) ok(await join(here(player), guild, 'k'));
        await world.runFor(61_000);
        const isMember = isRetried || commits >= 2;
        expect(await memberIds(here(members[0]), guild)).toEqual([
          members[0].id,
          ...(isMember ? [player.id] : []),
        ]);
        expect(await listed(player)).toEqual(isMember ? [guild.id] : []);
        for (let count = Number(isMember); count < 5; count++) await create(here(player));
        return died;
      }),
    );

    test('of leaving does the same', () =>
      atEveryStep(3, async (commits) => {
        const { guild, members } = await guildOf(world, ['Owner', 'Leaver']);
        const leave = (player: Api) =>
          player.get(LeaveGuildDocument, { guildId: guild.id, idempotencyKey: 'k' });
        const died = await dyingAfter(world, commits, () => leave(members[1]));
        await world.runFor(61_000);
        expect([
          (await memberIds(here(members[0]), guild)).length,
          (await listed(members[1])).length,
        ]).toEqual(commits > 0 ? [1, 0] : [2, 1]);
        ok(await leave(here(members[1])));
        expect(await listed(members[1])).toEqual([]);
        return died;
      }));

    test('of founding makes one guild, whose code works', () =>
      atEveryStep(3, async (commits) => {
        const player = await world.newPlayer();
        const died = await dyingAfter(world, commits, () => create(player, { idempotencyKey: 'k' }));
        const guild = await create(here(player), { idempotencyKey: 'k' });
        ok(await join(await world.newPlayer(), guild));
        await world.runFor(61_000);
        expect(await guildIds(here(player))).toEqual([guild.id]);
        return died;
      }));

    test('of the last blow strikes once, and pays the spoils once', () =>
      atEveryStep(3, async (commits) => {
        const { guild, members } = await guildOf(world, ['Owner']);
        const [player] = members;
        await startRaid(player, guild);
        const { goal } = await player.get(
          'mutation { createGoal(input: { kind: ETERNAL, name: "Run", points: 1 }) { ... on GoalSuccess { goal { id } } } }',
        );
        const record = (api: Api) =>
          api.get(`mutation { recordEvent(goalId: "${goal.id}", idempotencyKey: "k") { __typename } }`);
        const died = await dyingAfter(world, commits, () => record(player));
        await record(here(player));
        await world.runFor(61_000);
        expect(await raidOf(here(player), guild)).toMatchObject({ hp: 0, turnCount: 2 });
        expect(await here(player).get('{ me { candy pokedex { captured { totalCount } } } }')).toEqual({
          candy: 6,
          pokedex: { captured: { totalCount: 1 } },
        });
        return died;
      }));

    test('between a join and its news loses no blow of the newcomer', async () => {
      const { guild, members } = await guildOf(world, ['Owner']);
      const player = await world.newPlayer();
      await dyingAfter(world, 2, () => join(player, guild));
      await world.game.tasks.stop();
      await startRaid(here(members[0]), guild);
      await checkIn(here(player));
      await world.runFor(5000);
      expect(await raidOf(here(player), guild)).toMatchObject({ hp: 10 });
    });
  },
);

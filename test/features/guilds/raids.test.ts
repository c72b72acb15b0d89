import { beforeAll, expect, test, vi } from 'vitest';
import {
  LeaveGuildDocument,
  LiveGuildBoardDocument,
  RaidTurnsDocument,
  StartRaidDocument,
} from '../../../src/client/generated.ts';
import { playerAggregate } from '../../../src/core/players/profile.ts';
import { givePokemon } from '../../../src/features/capture/index.ts';
import { guildAggregate } from '../../../src/features/guilds/index.ts';
import { start, strike } from '../../../src/features/raids/rules.ts';
import { raidWon } from '../../../src/features/raids/spoils.ts';
import { DAY } from '../../../src/kernel/clock.ts';
import { unavailable } from '../../../src/kernel/errors.ts';
import { type Api, ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { holdCommit } from '../accounts/members.ts';
import { refusal } from '../goals/goals-api.ts';
import {
  candyOf,
  checkIn,
  create,
  guildOf,
  join,
  raidOf,
  startRaid,
  THIS_WEEK,
  wallOf,
} from './guildmates.ts';

const RULES = { hpPerMember: 140, days: 7, everyDays: 7, candy: 5 };
const [CHARMANDER, GYARADOS, PIKACHU, ARTICUNO] = [4, 130, 25, 144];

test.each([
  [undefined, 10],
  [{ species: GYARADOS, level: 9 }, 10],
  [{ species: GYARADOS, level: 100 }, 20],
  [{ species: CHARMANDER, level: 19 }, 22],
  [{ species: PIKACHU, level: 30 }, 26],
])('against Articuno, %j deals %i', (pokemon, damage) => {
  const { raid } = start(undefined, ARTICUNO, ['a'], 0, RULES);
  expect(strike(raid, { playerId: 'a', at: 0, pokemon })).toMatchObject({
    damage,
    raid: { hp: 140 - damage },
  });
});

test('a blow counts only from the start to the end, and only of those who were there', () => {
  const { raid } = start(undefined, ARTICUNO, ['a'], 1000, RULES);
  const lands = (playerId, at) => strike(raid, { playerId, at }) !== undefined;
  expect([lands('a', 999), lands('a', 1000), lands('a', 1000 + 7 * DAY), lands('b', 2000)]).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

onEachStore('raids', { testClock: true, rules: { raids: { hpPerMember: 20 } } }, (world) => {
  beforeAll(async () => {
    if (world.store === 'redis') await world.addNode();
  });
  const elsewhere = (reader: Api) => reader.via(world.nodes.at(-1));
  const watch = (reader: Api, { id }, transport?) =>
    elsewhere(reader).subscribe(RaidTurnsDocument, { battleId: id }, transport);
  const strikeWith = async (player: Api, times = 1) => {
    await checkIn(player, times);
    await world.game.delivered();
  };
  const OWN =
    '{ me { candy party { level } pokedex { seen { nodes { encounters captures } } captured { nodes { level caughtWith species { number rarity } } } } } }';

  test('check-ins strike until the boss falls, and those who struck get the spoils', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob', 'Cat']);
    const [ann, bob, cat] = members;
    await strikeWith(ann);
    const raid = await startRaid(bob, guild);
    expect(raid).toMatchObject({ hp: 60, maxHp: 60, turnCount: 1, status: 'ACTIVE' });
    const late = await world.newPlayer();
    await join(late, guild);
    const feed = watch(late, raid);
    await strikeWith(late);
    await strikeWith(ann, 6);
    await strikeWith(bob, 3);

    expect(await feed.ended).toBeUndefined();
    expect(
      feed.events.map(({ player, damage, hp, isFinal }) => `${player?.name} ${damage} ${hp} ${isFinal}`),
    ).toEqual([
      'undefined 0 60 false',
      ...[50, 40, 30, 20].map((hp) => `Ann 10 ${hp} false`),
      'Bob 10 10 false',
      'Bob 10 0 true',
    ]);
    const replay = watch(await wallOf(ann, guild), raid, 'sse');
    await replay.ended;
    expect(replay.events).toEqual(feed.events);
    expect(await bob.get(OWN)).toEqual({
      candy: 3 + 5,
      party: [{ level: 30 }],
      pokedex: {
        seen: { nodes: [{ encounters: 1, captures: 1 }] },
        captured: {
          nodes: [
            { level: 30, caughtWith: 'POKE', species: { number: raid.boss.number, rarity: 'LEGENDARY' } },
          ],
        },
      },
    });
    expect(await Promise.all([ann, cat, late].map(candyOf))).toEqual([10, 0, 1]);
    const events = bob.subscribe(
      'subscription { playerEvents(after: 0) { ... on SpoilsWon { battleId speciesNumber } } }',
    );
    expect(await events.until((all) => all.some(({ battleId }) => battleId))).toContainEqual({
      battleId: raid.id,
      speciesNumber: raid.boss.number,
    });
    events.close();
  });

  test('the first Pokémon of the party deals the blow, in each guild', async () => {
    const player = await world.newPlayer();
    await world.game.aggregates.run(playerAggregate(player.id), {
      decide: (tx) => [143, 25].map((species) => givePokemon(tx, species, 50)),
    });
    const guilds = [await create(player), await create(player)];
    for (const guild of guilds) await startRaid(player, guild);
    await strikeWith(player);
    for (const guild of guilds) expect((await raidOf(player, guild)).hp).toBe(5);
  });

  test('spoils come once a week, from whichever guilds', async () => {
    const player = await world.newPlayer();
    const guilds = [await create(player), await create(player)];
    for (const week of [1, 2]) {
      for (const guild of guilds) await startRaid(player, guild);
      await strikeWith(player, 2);
      for (const guild of guilds) expect((await raidOf(player, guild)).status).toBe('OVER');
      expect((await player.get(OWN)).pokedex.captured.nodes).toHaveLength(week);
      await world.runFor(7 * DAY);
    }
  });

  test("a week's spoils are paid even if the next week's overtook them", async () => {
    const player = await world.newPlayer();
    const courier = await world.newPlayer();
    for (const day of ['2026-03-09', '2026-03-08', '2026-03-07']) {
      await world.game.aggregates.run(playerAggregate(courier.id), {
        decide: (tx) => tx.send(raidWon, player.id, { battleId: day, boss: ARTICUNO, at: Date.parse(day) }),
      });
    }
    expect(await candyOf(player)).toBe(10);
  });

  test('time runs out with a final turn and no loss, the next waits a week, and only two are kept', async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    const [ann] = members;
    const first = await startRaid(ann, guild);
    await strikeWith(ann);
    await world.runFor(7 * DAY - 60_000);
    expect(await ann.get(StartRaidDocument, { guildId: guild.id })).toEqual(
      refusal('LIMIT_REACHED', null, 'an hour'),
    );
    await world.runFor(61_000);
    const feed = watch(ann, first);
    await feed.ended;
    expect(feed.events.at(-1)).toMatchObject({
      number: 3,
      isFinal: true,
      hp: 10,
      player: null,
      log: [expect.stringContaining('Time is up')],
    });
    expect(await candyOf(ann)).toBe(1);
    const isKept = async () => (await ann.get(`{ battle(id: "${first.id}") { turns { number } } }`)) !== null;
    expect((await startRaid(ann, guild)).boss).not.toEqual(first.boss);
    expect(await isKept()).toBe(true);
    await world.runFor(7 * DAY);
    await startRaid(ann, guild);
    expect(await isKept()).toBe(false);
  });

  test('an outsider who asks beside a member, with the same document, gets nothing', async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    const raid = await startRaid(members[0], guild);
    const stranger = await world.newPlayer();
    const board = (reader: Api, transport?) =>
      elsewhere(reader).subscribe(LiveGuildBoardDocument, { guildId: guild.id, ...THIS_WEEK }, transport);
    const own = [watch(members[0], raid), board(members[0])];
    for (const feed of own) await feed.take(1);
    for (const outsider of [world.api, stranger, await wallOf(stranger, await create(stranger))]) {
      expect(await outsider.get(`{ battle(id: "${raid.id}") { id } }`)).toBeNull();
      for (const feed of ['ws', 'sse'].flatMap((transport) => [
        watch(outsider, raid, transport),
        board(outsider, transport),
      ]))
        expect([await feed.ended, feed.events]).toMatchObject([[{ extensions: { code: 'NOT_FOUND' } }], []]);
    }
    await strikeWith(members[0]);
    for (const feed of own) {
      await feed.take(2);
      feed.close();
    }
  });

  test('leaving ends open subscriptions, and nothing later reaches them even if the notice is lost', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob', 'Cat']);
    const [ann, bob, cat] = members;
    const raid = await startRaid(ann, guild);
    const follow = (player: Api) => [
      watch(player, raid),
      elsewhere(player).subscribe(LiveGuildBoardDocument, { guildId: guild.id, ...THIS_WEEK }),
    ];
    const [idle, busy] = [follow(bob), follow(cat)];
    for (const feed of [...idle, ...busy]) await feed.take(1);
    const FORBIDDEN = [{ extensions: { code: 'FORBIDDEN' } }];
    ok(await bob.get(LeaveGuildDocument, { guildId: guild.id }));
    for (const feed of idle) expect(await feed.ended).toMatchObject(FORBIDDEN);

    const { store } = world.game;
    const commit = store.commit.bind(store);
    const spy = vi
      .spyOn(store, 'commit')
      .mockImplementation((each) =>
        commit({ ...each, writes: each.writes.filter((write) => !write.broadcast) }),
      );
    ok(await cat.get(LeaveGuildDocument, { guildId: guild.id }));
    spy.mockRestore();
    await strikeWith(ann);
    for (const feed of busy) expect([await feed.ended, feed.events.length]).toMatchObject([FORBIDDEN, 1]);
  });

  test('a record neither waits for its guild nor fails with it, and its blow lands later', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob']);
    await startRaid(members[0], guild);
    const isToGuild = ({ aggregate }) => aggregate === guildAggregate(guild.id);
    const hurry = vi.spyOn(world.game.courier, 'hurry');
    const held = holdCommit(world, isToGuild);
    await checkIn(members[0]);
    await held.reached;
    // Had it waited for the held commit, its timer would have set it free. It settles with the timers frozen.
    const [[tasks]] = hurry.mock.calls;
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    await world.game.courier.hurry(tasks).finally(() => vi.useRealTimers());
    held.release();
    await world.game.delivered();

    const { store } = world.game;
    const commit = store.commit.bind(store);
    const spy = vi
      .spyOn(store, 'commit')
      .mockImplementation((each) => (isToGuild(each) ? Promise.reject(unavailable()) : commit(each)));
    await strikeWith(members[0]);
    spy.mockRestore();
    await world.runFor(60_000);
    expect((await raidOf(members[0], guild)).hp).toBe(20);
  });

  test('a guild that ends in mid-raid leaves no deadline', async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    await startRaid(members[0], guild);
    ok(await members[0].get(LeaveGuildDocument, { guildId: guild.id }));
    expect(await world.game.store.readTasks(guildAggregate(guild.id), 'raid', 9)).toEqual([]);
  });
});

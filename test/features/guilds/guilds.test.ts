import { beforeAll, expect, test } from 'vitest';
import {
  CreateGuildDocument,
  CreateTokenDocument,
  CreateWallTokenDocument,
  DeletePlayerDocument,
  HandOverGuildDocument,
  LeaveGuildDocument,
  LiveGuildDocument,
  RemoveGuildMemberDocument,
  ResetJoinCodeDocument,
} from '../../../src/client/generated.ts';
import { guildAggregate } from '../../../src/features/guilds/index.ts';
import { Api, ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { holdCommit, newMember, newReader } from '../accounts/members.ts';
import { ADMIN_KEY, operatorOf } from '../admin/operator.ts';
import { refusal } from '../goals/goals-api.ts';
import {
  boardOf,
  checkIn,
  create,
  guildIds,
  guildOf,
  join,
  lines,
  memberIds,
  read,
  wallOf,
} from './guildmates.ts';

const leave = (player: Api, { id }, idempotencyKey?) =>
  player.get(LeaveGuildDocument, { guildId: id, idempotencyKey });
function tally(results) {
  const counts = {};
  for (const { code = 'OK' } of results) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}

onEachStore('guilds', { env: { ADMIN_KEY } }, (world) => {
  beforeAll(async () => {
    if (world.store === 'redis') await Promise.all([world.addNode(), world.addNode()]);
  });
  const onNode = (player: Api, index) => player.via(world.nodes[index % world.nodes.length]);

  test('a code lets a friend in, however it was written down, and again changes nothing', async () => {
    const [owner, friend] = [await world.newPlayer({ timeZone: 'Asia/Tokyo' }), await world.newPlayer()];
    const guild = await create(owner, { name: ' <b>Larks</b> ' });
    expect(guild).toMatchObject({
      name: '<b>Larks</b>',
      timeZone: 'Asia/Tokyo',
      owner: { id: owner.id },
      joinCode: expect.stringMatching(/^[0-9A-Z]{12}$/),
    });
    const heard = guild.joinCode
      .toLowerCase()
      .replaceAll('0', 'o')
      .replaceAll('1', 'l')
      .replace(/(....)(....)/, ' $1 $2-');
    for (const joinCode of [heard, guild.joinCode])
      expect(ok(await join(friend, { joinCode })).guild.members).toHaveLength(2);
    expect(await memberIds(friend, guild)).toEqual([owner.id, friend.id]);
    expect(await guildIds(friend)).toEqual([guild.id]);
    expect(await friend.subscribe('subscription { playerEvents(after: 0) { __typename } }').take(1)).toEqual([
      { __typename: 'GuildJoined' },
    ]);
    expect(await friend.get('{ me { sequence } }')).toEqual({ sequence: 1 });
  });

  test('bad input is refused with its cause', async () => {
    const player = await world.newPlayer();
    expect(await player.get(CreateGuildDocument, { name: ' ' })).toEqual(refusal('INVALID_INPUT', 'name'));
    expect(await player.get(CreateGuildDocument, { name: 'A', timeZone: 'Mars' })).toEqual(
      refusal('INVALID_INPUT', 'timeZone'),
    );
    for (const joinCode of ['', 'AAAAAAAAAAAA', '\0'.repeat(5000)])
      expect(await join(player, { joinCode })).toEqual(refusal('NOT_FOUND', 'code'));
    expect(await leave(player, { id: 'no such id' })).toEqual(refusal('NOT_FOUND', 'guildId'));
  });

  test('sixty who join at once leave exactly fifty members, and the others keep all five places', async () => {
    const { guild, members } = await guildOf(world, ['Owner']);
    const rivals = await Promise.all(Array.from({ length: 60 }, () => world.newPlayer()));
    const results = await Promise.all(rivals.map((rival, index) => join(onNode(rival, index), guild, 'k')));
    expect(tally(results)).toEqual({ OK: 49, LIMIT_REACHED: 11 });
    const inside = rivals.filter((_, index) => results[index].__typename !== 'GameError').map(({ id }) => id);
    expect((await memberIds(members[0], guild)).sort()).toEqual([members[0].id, ...inside].sort());
    const refused = rivals.find(({ id }) => !inside.includes(id));
    for (let count = 0; count < 5; count++) await create(refused);
  });

  test('a player who joins eight guilds at once is in five', async () => {
    const guilds = await Promise.all(
      Array.from({ length: 8 }, async () => (await guildOf(world, ['Owner'])).guild),
    );
    const player = await world.newPlayer();
    expect(
      tally(await Promise.all(guilds.map((guild, index) => join(onNode(player, index), guild)))),
    ).toEqual({ OK: 5, LIMIT_REACHED: 3 });
    expect(await guildIds(player)).toHaveLength(5);
    expect(await player.get(CreateGuildDocument, { name: 'Sixth' })).toEqual(refusal('LIMIT_REACHED', null));
  });

  test('a join that outlasts its reservation, while the list fills, is taken back', async () => {
    const { guild, members } = await guildOf(world, ['Owner']);
    const player = await world.newPlayer();
    const held = holdCommit(world, ({ aggregate }) => aggregate === guildAggregate(guild.id));
    const slow = join(player, guild);
    await held.reached;
    world.advance(61_000);
    for (let count = 0; count < 5; count++) await create(player);
    held.release();
    await slow;
    await expect.poll(() => memberIds(members[0], guild)).toEqual([members[0].id]);
    expect(await guildIds(player)).toHaveLength(5);
  });

  test('only the owner removes, hands over, resets the code and makes the wall token', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob', 'Cat']);
    const [ann, bob, cat] = members;
    const guildId = guild.id;
    const outsider = await world.newPlayer();
    for (const document of [
      RemoveGuildMemberDocument,
      HandOverGuildDocument,
      ResetJoinCodeDocument,
      CreateWallTokenDocument,
    ]) {
      expect(await bob.get(document, { guildId, playerId: cat.id })).toEqual(refusal('NOT_OWNER', 'guildId'));
      expect(await outsider.get(document, { guildId, playerId: cat.id })).toEqual(
        refusal('NOT_FOUND', 'guildId'),
      );
    }
    expect(await ann.get(RemoveGuildMemberDocument, { guildId, playerId: ann.id })).toEqual(
      refusal('INVALID_INPUT', 'playerId'),
    );
    expect(await ann.get(HandOverGuildDocument, { guildId, playerId: outsider.id })).toEqual(
      refusal('NOT_FOUND', 'playerId'),
    );
    ok(await ann.get(HandOverGuildDocument, { guildId, playerId: cat.id }));
    ok(await cat.get(RemoveGuildMemberDocument, { guildId, playerId: bob.id }));
    const reset = ok(await cat.get(ResetJoinCodeDocument, { guildId })).guild;
    expect([await read(bob, guild), await guildIds(bob)]).toEqual([null, []]);
    expect(await join(bob, guild)).toEqual(refusal('NOT_FOUND', 'code'));
    ok(await join(bob, reset));
  });

  test('the longest-standing member inherits, and the last to leave ends the guild', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob', 'Cat']);
    const [ann, bob, cat] = members;
    ok(await leave(ann, guild));
    expect((await read(cat, guild)).owner.name).toBe('Bob');
    ok(await bob.get(DeletePlayerDocument));
    expect(await read(cat, guild)).toMatchObject({ owner: { name: 'Cat' }, members: [{ name: 'Cat' }] });
    for (let count = 0; count < 2; count++) expect(ok(await leave(cat, guild, 'k')).id).toBe(guild.id);
    expect(await join(ann, guild)).toEqual(refusal('NOT_FOUND', 'code'));
    expect((await world.game.store.read(guildAggregate(guild.id), {})).version).toBeNull();
  });

  test('a player who is deleted while they join is no member', async () => {
    const { guild, members } = await guildOf(world, ['Owner']);
    const player = await world.newPlayer();
    const held = holdCommit(world, ({ aggregate }) => aggregate === guildAggregate(guild.id));
    const joining = join(player, guild).catch(() => {});
    await held.reached;
    ok(await player.get(DeletePlayerDocument));
    held.release();
    await joining;
    await expect.poll(() => memberIds(members[0], guild)).toEqual([members[0].id]);
  });

  test('a banned owner is hidden and stood in for, until the ban is lifted', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob']);
    const [ann, bob] = members;
    await checkIn(ann);
    const operate = (verb) =>
      operatorOf(world).get(`mutation { admin${verb}Player(playerId: "${ann.id}") { __typename } }`);
    await operate('Ban');
    expect(await read(bob, guild)).toMatchObject({
      owner: { name: 'Bob' },
      members: [{ name: 'Hidden player' }, { name: 'Bob' }],
    });
    expect(lines(await boardOf(bob, guild))).toEqual([]);
    ok(await bob.get(ResetJoinCodeDocument, { guildId: guild.id }));
    await operate('Unban');
    expect((await read(bob, guild)).owner.name).toBe('Ann');
    expect(lines(await boardOf(bob, guild))).toEqual(['1 Ann 1']);
  });

  test('a repeat gives the first outcome, but nothing newer to one who has been removed', async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    const [ann, bob] = [members[0], await world.newPlayer()];
    ok(await join(bob, guild, 'k'));
    const reset = () => ann.get(ResetJoinCodeDocument, { guildId: guild.id });
    await reset();
    await reset();
    expect(ok(await join(bob, guild, 'k')).guild.members).toHaveLength(2);
    ok(await ann.get(RemoveGuildMemberDocument, { guildId: guild.id, playerId: bob.id }));
    expect(ok(await join(bob, guild, 'k')).guild).toMatchObject({
      id: guild.id,
      joinCode: guild.joinCode,
      members: [],
    });
    expect(await memberIds(ann, guild)).toEqual([ann.id]);
    const first = await create(bob, { idempotencyKey: 'c' });
    expect(await create(bob, { idempotencyKey: 'c' })).toEqual(first);
    expect(await guildIds(bob)).toEqual([first.id]);
  });

  test('sandbox players form guilds only with each other, and have boards there', async () => {
    const [real, one, other] = await Promise.all(
      [undefined, 'a', 'b'].map((seed) => world.newPlayer({ name: 'Sandy', seed })),
    );
    const sandbox = await create(one);
    expect(await join(real, sandbox)).toEqual(refusal('INVALID_INPUT', 'code'));
    expect(await join(one, await create(real))).toEqual(refusal('INVALID_INPUT', 'code'));
    ok(await join(other, sandbox));
    await checkIn(other);
    expect(lines(await boardOf(one, sandbox))).toEqual(['1 Sandy 1']);
    expect(await other.get('{ me { rank(metric: CHECK_INS) } }')).toEqual({ rank: null });
    expect(
      lines(
        await world.api.get(
          `{ leaderboard(metric: CHECK_INS, around: "${other.id}") { rows { rank value player { name } } } }`,
        ),
      ).join(),
    ).not.toContain('Sandy');
  });

  test('the wall token reads its guild without the code, and nothing else, until the next one', async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    const other = await create(members[0]);
    const wall = await wallOf(members[0], guild);
    expect(await read(wall, guild)).toEqual({ ...guild, joinCode: null });
    expect((await read(await newReader(members[0]), guild)).joinCode).toBeNull();
    for (const reader of [world.api, await world.newPlayer(), new Api(world.url, 'tgw_guess')])
      expect(await read(reader, guild)).toBeNull();
    expect(await read(wall, other)).toBeNull();
    for (const query of [
      '{ me { id } }',
      '{ goals { totalCount } }',
      `mutation { startRaid(guildId: "${guild.id}") { __typename } }`,
    ])
      expect(await wall.errorCode(query)).toBe('UNAUTHENTICATED');
    const live = wall.subscribe(LiveGuildDocument, { id: guild.id });
    await live.take(1);
    await wallOf(members[0], guild);
    expect(await live.ended).toMatchObject([
      { extensions: { code: expect.stringMatching(/FORBIDDEN|NOT_FOUND/) } },
    ]);
    expect(await read(wall, guild)).toBeNull();
    expect(JSON.stringify(world.logs)).not.toContain(wall.token);
  });

  test('a wall token ends when its maker leaves, and not when another does', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob', 'Cat']);
    const wall = await wallOf(members[0], guild);
    ok(await members[0].get(HandOverGuildDocument, { guildId: guild.id, playerId: members[1].id }));
    ok(await leave(members[1], guild));
    expect(await memberIds(wall, guild)).toHaveLength(2);
    ok(await leave(members[0], guild));
    expect(await read(wall, guild)).toBeNull();
  });

  test('a token with the scope lists and follows guilds, without their codes', async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    const { token } = ok(
      await members[0].get(CreateTokenDocument, { label: 'Bot', scopes: ['guilds:read'] }),
    );
    const script = new Api(world.url, token);
    const shown = { id: guild.id, joinCode: null };
    expect(await script.get('{ me { guilds { id joinCode } } }')).toEqual({ guilds: [shown] });
    const feed = script.subscribe(`subscription { guild(id: "${guild.id}") { id joinCode } }`);
    expect(await feed.take(1)).toEqual([shown]);
    feed.close();
    expect((await members[0].get('{ me { guilds { joinCode } } }')).guilds).toEqual([
      { joinCode: guild.joinCode },
    ]);
  });

  test('signing in shows the guilds of that player, whatever token came with the request', async () => {
    const { player, credentials } = await newMember(world);
    const { id } = await create(player);
    const signIn = `mutation { signIn(username: "${credentials.username}", password: "${credentials.password}") {
      ... on SessionSuccess { player { guilds { id } } } } }`;
    for (const caller of [world.api, new Api(world.url, 'stale'), await world.newPlayer()])
      expect(await caller.get(signIn)).toEqual({ player: { guilds: [{ id }] } });
  });

  test('a watcher sees members come, change their names and go', async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    const live = onNode(members[0], 1).subscribe(LiveGuildDocument, { id: guild.id });
    const shows = (names) =>
      live.until(
        (all) =>
          all
            .at(-1)
            ?.members.map(({ name }) => name)
            .join() === names,
      );
    await shows('Ann');
    const bob = await world.newPlayer({ name: 'Bob' });
    await join(bob, guild);
    await shows('Ann,Bob');
    await bob.get('mutation { updatePlayer(name: "Rob") { __typename } }');
    await shows('Ann,Rob');
    await leave(bob, guild);
    expect((await shows('Ann')).at(-1).joinCode).toBe(guild.joinCode);
    live.close();
  });
});

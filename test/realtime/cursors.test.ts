import { readFileSync } from 'node:fs';
import { buildSchema, parse, validate } from 'graphql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MoveDocument, PlayerEventsDocument } from '../../src/client/index.ts';
import { builtIn } from '../../src/index.ts';
import { codeUnder, recipesProject, rename } from '../client/recipes.ts';
import { behindProxy, clientFor, take } from '../client/support.ts';
import { meet } from '../features/capture/trainer.ts';
import { FILL, jars } from '../library/jars.ts';
import { programs } from '../support/programs.ts';
import { until } from '../support/redis.ts';
import { onEachStore, onStore, World } from '../support/world.ts';

const { node } = recipesProject();
const rules = { capture: { map: ['Cww', '...'], encounterChance: 1 } };
const EVENTS = `subscription ($cursor: String, $after: SafeInt) {
  playerEvents(cursor: $cursor, after: $after) { sequence cursor } }`;
const TURNS = `subscription ($id: ID!, $cursor: String) {
  battleTurns(battleId: $id, cursor: $cursor) { number cursor } }`;
const FLEE =
  'mutation { flee(idempotencyKey: "away") { ... on WildTurnSuccess { turn { number cursor } } } }';

const cursorOf = async (player) => (await player.get('{ me { cursor } }')).cursor;
const turnsOf = async (player, { id }) =>
  (await player.get(`{ battle(id: "${id}") { turns { number cursor } } }`)).turns;
const codeOf = async (feed) => (await feed.ended)[0].extensions.code;

function follow(player, query, variables, transport?) {
  const feed = player.subscribe(query, variables, transport);
  onTestFinished(() => feed.close());
  return feed;
}

onEachStore('a cursor', { rules }, (world) => {
  test('of a player or of an event resumes after it, whatever `after` says', async () => {
    const player = await world.newPlayer();
    const start = await cursorOf(player);
    for (const name of ['A', 'B']) await rename(player, name);

    const [first, second] = await follow(player, EVENTS, { cursor: start }).take(2);
    expect([first.sequence, second.cursor]).toEqual([1, await cursorOf(player)]);
    expect(await follow(player, EVENTS, { cursor: first.cursor, after: 0 }).take(1)).toEqual([second]);
  });

  test("of a turn is the same live, replayed, in a mutation's result, in its repeat and as an id", async () => {
    const player = await world.newPlayer();
    const battle = await meet(player);
    const live = follow(player, TURNS, battle);
    const [first] = await live.take(1);
    const { turn } = await player.get(FLEE);

    expect(await live.take(2)).toEqual([first, turn]);
    expect(await turnsOf(player, battle)).toEqual([first, turn]);
    expect((await player.get(FLEE)).turn).toEqual(turn);
    const headers = { accept: 'text/event-stream' };
    const stream = await (await player.post(TURNS, { ...battle, cursor: first.cursor }, { headers })).text();
    expect(stream.match(/(?<=^id: ).*/gm)).toEqual([first.cursor, turn.cursor, 'end']);
    expect(await follow(player, TURNS, { ...battle, cursor: turn.cursor }).ended).toBeUndefined();
  });

  test('is found for a repeat whose receipt was stored without one', async () => {
    const player = await world.newPlayer();
    const battle = await meet(player);
    const { store } = world.game;
    const commit = store.commit.bind(store);
    const older = vi
      .spyOn(store, 'commit')
      .mockImplementation(({ receipt, ...rest }) =>
        commit({ ...rest, receipt: { ...receipt, value: receipt.value.replace('"cursor"', '"other"') } }),
      );
    await player.get(FLEE);
    older.mockRestore();

    expect((await player.get(FLEE)).turn).toEqual((await turnsOf(player, battle))[1]);
  });

  test('of another log is EXPIRED, at its start and from the same commit too', async () => {
    const [player, other] = [await world.newPlayer(), await world.newPlayer()];
    const foreign = await cursorOf(other);
    // One commit makes event 1 and turn 1.
    const battle = await meet(player);
    const [event] = await follow(player, EVENTS, { after: 0 }).take(1);
    const [turn] = await turnsOf(player, battle);

    expect(await codeOf(follow(player, EVENTS, { cursor: foreign }))).toBe('EXPIRED');
    expect(await codeOf(follow(player, EVENTS, { cursor: turn.cursor }))).toBe('EXPIRED');
    expect(await codeOf(follow(player, TURNS, { ...battle, cursor: event.cursor }))).toBe('EXPIRED');
  });

  test.each(['', '0', '0.', 'first'])('cannot be %j', async (cursor) => {
    expect(await codeOf(follow(await world.newPlayer(), EVENTS, { cursor }))).toBe('BAD_USER_INPUT');
  });
});

describe.skipIf(!programs.redis)('after Redis lost events and gave their numbers to others', () => {
  test('every way to resume is told, and a cursor from before the loss goes on', async () => {
    const world = await new World('redis', { rules, features: [builtIn.capture, jars] }).start();
    onTestFinished(() => world.stop());
    const player = await world.newPlayer();
    await rename(player, 'Kept');
    const kept = await cursorOf(player);
    await world.redis.command('SAVE');
    const play = async () => {
      await player.get(FILL, { id: 'jar' });
      return meet(player);
    };
    const battle = await play();
    const [lost, [lostTurn]] = [await cursorOf(player), await turnsOf(player, battle)];

    const proxy = await behindProxy(world);
    const away = { url: proxy.url, token: player.token };
    const client = clientFor(away);
    const typed = {
      events: client.subscribe(PlayerEventsDocument, { after: 2 }),
      turns: client.subscribe(`subscription { battleTurns(battleId: "${battle.id}") { number } }`),
      ownFeature: client.subscribe('subscription { drops(id: "jar") { number } }'),
    };
    for (const feed of Object.values(typed)) await take(feed, 1);
    const fromNow = client.subscribe(PlayerEventsDocument);
    // A mutation waits until "now" is fixed. This one is refused.
    await client.request(MoveDocument, { direction: 'LEFT' });
    const recipe = node(codeUnder('graphql-ws')[1], away);
    await expect.poll(() => recipe.lines.length).toBe(3);

    proxy.refuse();
    await world.redis.restart();
    await until('the node is back', () => cursorOf(player));
    expect((await play()).id).toBe(battle.id);
    await rename(player, 'Later');
    proxy.restore();

    for (const feed of [...Object.values(typed), fromNow]) {
      await expect(feed.next()).rejects.toMatchObject({ code: 'EXPIRED' });
    }
    await expect.poll(() => recipe.lines.join()).toContain('is not in this log');
    expect(await codeOf(follow(player, EVENTS, { cursor: lost }, 'sse'))).toBe('EXPIRED');
    expect(await codeOf(follow(player, TURNS, { ...battle, cursor: lostTurn.cursor }))).toBe('EXPIRED');
    const headers = { accept: 'text/event-stream', 'last-event-id': lost };
    expect(await (await player.post(EVENTS, {}, { headers })).text()).toContain('EXPIRED');
    // A number cannot tell.
    expect(await follow(player, EVENTS, { after: 3 }).take(1)).toMatchObject([{ sequence: 4 }]);
    expect(await follow(player, EVENTS, { cursor: kept }).take(1)).toMatchObject([{ sequence: 2 }]);
  });
});

const released = buildSchema(readFileSync('test/release/fixtures/schema.graphql', 'utf8'));
let isReleased = true;
const asReleased = {
  onParams({ params, setResult }) {
    const errors = isReleased ? validate(released, parse(params.query)) : [];
    for (const error of errors) error.extensions.code = 'GRAPHQL_VALIDATION_FAILED';
    if (errors.length > 0) setResult({ errors });
  },
};

onStore(
  'embedded',
  'the client, on a server with the released schema,',
  { rules, plugins: [asReleased] },
  (world) => {
    test.each([
      ['from the start', true],
      ['from a reconnect on', false],
    ])('resumes by number %s', async (_, atFirst) => {
      isReleased = atFirst;
      const [player, proxy] = [await world.newPlayer(), await behindProxy(world)];
      const client = clientFor({ url: proxy.url, token: player.token });
      await rename(player, 'Before');
      const events = client.subscribe('subscription { playerEvents { sequence } }');
      const { battle } = (await client.request(MoveDocument, { direction: 'RIGHT' })).move;
      const turns = client.subscribe(`subscription { battleTurns(battleId: "${battle.id}") { number } }`);
      const seen = [...(await take(events, 2)), ...(await take(turns, 1))];

      proxy.refuse();
      isReleased = true;
      await player.get('mutation { flee { __typename } }');
      proxy.restore();

      seen.push(...(await take(events, 1)), ...(await take(turns, 1)));
      expect(seen.map(({ playerEvents, battleTurns }) => playerEvents ?? battleTurns)).toEqual([
        { sequence: 2 },
        { sequence: 3 },
        { number: 1 },
        { sequence: 4 },
        { number: 2 },
      ]);
      await expect(client.subscribe('subscription { playerEvents { nothing } }').next()).rejects.toThrow(
        '"nothing"',
      );
    });
  },
);

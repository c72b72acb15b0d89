import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import {
  CatchesDocument,
  createClient,
  DeletePlayerDocument,
  ForfeitDuelDocument,
  UndoRecordDocument,
  WorldEventsDocument,
  WorldHistoryDocument,
  WorldLogDocument,
} from '../../../src/client/index.ts';
import { setBanned } from '../../../src/core/players/bans.ts';
import { announce } from '../../../src/core/world/log.ts';
import { PutOff } from '../../../src/engine/task-runner.ts';
import { encounterNews } from '../../../src/features/capture/world.ts';
import { builtIn, DAY, defineFeature, defineWorldEvent, HOUR } from '../../../src/index.ts';
import { unavailable } from '../../../src/kernel/errors.ts';
import { EventMeter } from '../../../src/server/limits/meters.ts';
import { behindProxy } from '../../client/support.ts';
import { Api, ok } from '../../support/api.ts';
import { testServer } from '../../support/test-server.ts';
import { onEachStore, onStore, type World } from '../../support/world.ts';
import { crashAt, holdCommit } from '../accounts/members.ts';
import { catchOne, earn, rules, startDuel } from './players.ts';

afterEach(() => void vi.restoreAllMocks());

const now = async (world) => (await world.api.get('{ worldFeed { cursor } }')).cursor;
const after = (world, cursor, kinds?) => world.api.get(WorldLogDocument, { cursor, kinds, first: 200 });
const kindsOf = (events) => events.map(({ kind }) => kind);
const isLogging = ({ aggregate, writes }) =>
  aggregate.startsWith('tallgrass.world') && writes.some(({ op }) => op === 'put');

function follow(api: Api, document, variables, transport?) {
  const feed = api.subscribe(document, variables, transport);
  onTestFinished(() => feed.close());
  return feed;
}

/** Encounters, far quicker than by playing. Their messages count from 0. */
async function addEncounters({ game }: World, count) {
  const decide = (n) => (tx) => announce(tx, encounterNews, { message: String(n) });
  await Promise.all(
    Array.from({ length: count }, (_, n) =>
      game.aggregates.run('tallgrass.upkeep:test', { decide: decide(n) }),
    ),
  );
  await game.delivered();
}

onEachStore("the world's log", { rules, testClock: true }, (world) => {
  test('names species, levels, opponents and winners, alike in a query, live and in a replay', async () => {
    const cursor = await now(world);
    const fields =
      'id cursor kind at species { name } pokemonLevel player { name } opponent { name } winner { name }';
    const live = follow(world.api, `subscription { worldEvents(cursor: "${cursor}") { ${fields} } }`, {});
    const [host, guest] = [await world.newPlayer({ name: 'Host' }), await world.newPlayer({ name: 'Guest' })];
    await catchOne(host);
    ok(await host.get(ForfeitDuelDocument, { duelId: (await startDuel(host, guest)).id }));

    const events = await world.api.get(`{ worldEvents(cursor: "${cursor}") { ${fields} } }`);
    const wild = {
      species: { name: 'Pikachu' },
      pokemonLevel: 5,
      player: { name: 'Host' },
      opponent: null,
      winner: null,
    };
    expect(events).toMatchObject([
      { kind: 'ENCOUNTER', ...wild },
      { kind: 'CAPTURE', ...wild },
      {
        kind: 'DUEL_STARTED',
        species: null,
        player: { name: 'Host' },
        opponent: { name: 'Guest' },
        winner: null,
      },
      {
        kind: 'DUEL_ENDED',
        player: { name: 'Guest' },
        opponent: { name: 'Host' },
        winner: { name: 'Guest' },
      },
    ]);
    expect(await live.take(4)).toEqual(events);
    const replay = follow(
      world.api,
      `subscription { worldEvents(cursor: "${events[0].cursor}") { ${fields} } }`,
      {},
      'sse',
    );
    expect(await replay.take(3)).toEqual(events.slice(1));
    expect(
      kindsOf(
        await world.api.get(WorldLogDocument, {
          first: 2,
          kinds: ['DUEL_STARTED', 'ENCOUNTER', 'CAPTURE', 'CAPTURE'],
        }),
      ),
    ).toEqual(['CAPTURE', 'DUEL_STARTED']);
  });

  test('gives a long backlog and then live events, each once and in order', async () => {
    const cursor = await now(world);
    await addEncounters(world, 730);
    const [all, catches] = [
      follow(world.api, WorldEventsDocument, { cursor }),
      follow(world.api, CatchesDocument, { cursor }),
    ];
    await addEncounters(world, 270);
    await catchOne(await world.newPlayer());
    const numbers = (await all.take(1002)).map(
      (event) => Number.parseInt(event.cursor, 10) - Number.parseInt(cursor, 10),
    );
    expect(numbers).toEqual(Array.from({ length: 1002 }, (_, n) => n + 1));
    expect(await catches.take(1)).toMatchObject([{ species: { number: 25 } }]);
  });

  test('resumes an event stream from its Last-Event-ID', async () => {
    const cursor = await now(world);
    await catchOne(await world.newPlayer());
    const [first, second] = await after(world, cursor);
    const stop = new AbortController();
    const headers = { accept: 'text/event-stream', 'last-event-id': first.cursor };
    const { body } = await world.api.post(
      'subscription { worldEvents { kind } }',
      {},
      { headers, signal: stop.signal },
    );
    let text = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes('"kind"')) break;
    }
    stop.abort();
    expect(text).toMatch(new RegExp(`id: ${second.cursor}\\n[^]*CAPTURE`));
  });

  test.each([
    ['BAD_USER_INPUT', { cursor: 'yesterday' }],
    ['BAD_USER_INPUT', { kinds: [] }],
    ['BAD_USER_INPUT', { first: 201 }],
    ['EXPIRED', { cursor: '999999.abcdef' }],
    ['EXPIRED', { cursor: '1.abcdef' }],
  ])('answers %s to %j', async (code, variables) => {
    expect(await world.api.errorCode(WorldLogDocument, variables)).toBe(code);
  });

  test.each(['before', 'after'])(
    'has an event once after a crash %s its batch is committed',
    async (when) => {
      const [cursor, player] = [await now(world), await world.newPlayer()];
      await Promise.all([crashAt(world, isLogging, when), earn(player, 1)]);
      await earn(player, 1);
      await expect.poll(() => world.runFor(10_000).then(() => after(world, cursor))).toHaveLength(2);
      await world.runFor(120_000);
      expect(await after(world, cursor)).toHaveLength(2);
      expect(await world.game.store.readTasks(`player:${player.id}`, 'batched/', 10)).toEqual([]);
    },
  );

  test.each([
    ['before', 0],
    ['after', 1],
  ])('after a crash %s the commit that makes it, has an event %i times', async (when, times) => {
    const [cursor, player] = [await now(world), await world.newPlayer()];
    const announces = ({ writes }) => writes.some(({ name }) => name?.startsWith('batched/'));
    await Promise.all([
      crashAt(world, announces, when),
      expect(earn(player, 1)).rejects.toThrow('UNAVAILABLE'),
    ]);
    ok(await player.get(DeletePlayerDocument));
    await world.runFor(10_000);
    expect(await after(world, cursor)).toHaveLength(times);
  });

  test('has an event once whose sender could not let go of it for hours', async () => {
    const [cursor, player] = [await now(world), await world.newPlayer()];
    const { store } = world.game;
    const settle = store.settleTask.bind(store);
    const spy = vi
      .spyOn(store, 'settleTask')
      .mockImplementation((task, retryAfterMs) =>
        task.name.startsWith('batched/') && retryAfterMs === undefined
          ? Promise.reject(unavailable())
          : settle(task, retryAfterMs),
      );
    await earn(player, 1);
    await world.game.delivered();
    await world.game.tasks.stop();
    world.skip(3 * HOUR);
    await world.runFor(0).catch(() => {});
    spy.mockRestore();
    await world.runFor(60_000);
    expect(await after(world, cursor)).toHaveLength(1);
  });

  test('gives two events of one kind and commit an id each', async () => {
    const cursor = await now(world);
    await world.game.aggregates.run('tallgrass.upkeep:test', {
      decide: (tx) => ['one', 'two'].map((message) => announce(tx, encounterNews, { message })),
    });
    expect(new Set((await after(world, cursor)).map(({ id }) => id)).size).toBe(2);
  });

  test('holds up no reader and no task while it is behind', async () => {
    const [cursor, player] = [await now(world), await world.newPlayer()];
    const held = holdCommit(world, isLogging);
    await earn(player, 1);
    await held.reached;
    expect(await after(world, cursor)).toEqual([]);
    const [task] = await world.game.store.readTasks(`player:${player.id}`, 'batched/', 1);
    await expect(world.game.batches.rescue(task)).rejects.toThrow(PutOff);
    held.release();
    await world.runFor(10_000);
    expect(await after(world, cursor)).toHaveLength(1);
  });

  test("passes over a banned player's events: all of them from a cursor, and 2,000 for the latest", async () => {
    const [cursor, spammer] = [await now(world), await world.newPlayer()];
    await earn(await world.newPlayer(), 1);
    for (let n = 0; n < 5; n++)
      await world.game.aggregates.run(`player:${spammer.id}`, {
        decide(tx) {
          for (let i = 0; i < 500; i++)
            announce(tx, encounterNews, { message: 'Spam', playerId: spammer.id });
          setBanned(tx, true);
        },
      });
    await world.game.delivered();
    await earn(await world.newPlayer(), 1);
    expect([await after(world, cursor), await after(world, undefined)].map(({ length }) => length)).toEqual([
      2, 1,
    ]);
  });

  test('holds up no move while it is behind', async () => {
    const [cursor, player] = [await now(world), await world.newPlayer()];
    const held = holdCommit(world, isLogging);
    await earn(player, 1);
    await held.reached;
    await catchOne(player);
    held.release();
    expect(kindsOf(await after(world, cursor))).toEqual(['GOAL_COMPLETED', 'ENCOUNTER', 'CAPTURE']);
  });

  test('keeps a day, and a cursor outlasts that if nothing of its kinds came after it', async () => {
    const player = await world.newPlayer();
    await catchOne(player);
    const cursor = await now(world);
    const live = follow(world.api, CatchesDocument, { cursor });
    await earn(player, 1);
    await world.runFor(DAY - HOUR);
    expect(kindsOf(await after(world, cursor))).toEqual(['GOAL_COMPLETED']);
    await world.runFor(2 * HOUR);

    expect(await after(world, undefined)).toEqual([]);
    await expect(after(world, cursor)).rejects.toThrow('EXPIRED');
    expect(await follow(world.api, WorldEventsDocument, { cursor }).ended).toMatchObject([
      { extensions: { code: 'EXPIRED' } },
    ]);
    const late = follow(world.api, CatchesDocument, { cursor });
    const battleId = await catchOne(await world.newPlayer());
    for (const feed of [live, late]) expect(await feed.take(1)).toMatchObject([{ battleId }]);
  });
});

onEachStore(
  "a world's log of 50 events",
  { rules: { ...rules, worldLog: { events: 50 } }, testClock: true },
  (world) => {
    test.each([60, 2600])('expires by kind after %i encounters, and frees them', async (count) => {
      const start = await now(world);
      await earn(await world.newPlayer(), 1);
      const cursor = await now(world);
      const live = follow(world.api, WorldEventsDocument, { cursor, kinds: ['GOAL_COMPLETED'] });
      await addEncounters(world, count);
      await world.runFor(1000);
      await earn(await world.newPlayer(), 1);

      expect(await after(world, undefined)).toHaveLength(50);
      expect(await after(world, cursor, ['GOAL_COMPLETED', 'CAPTURE'])).toHaveLength(1);
      expect(await live.take(1)).toHaveLength(1);
      await expect(after(world, cursor)).rejects.toThrow('EXPIRED');
      await expect(after(world, start, ['GOAL_COMPLETED'])).rejects.toThrow('EXPIRED');
      const selects = ['tallgrass.events', 'tallgrass.kind/ENCOUNTER'].map((collection) => ({
        op: 'count',
        collection,
      }));
      const { selected } = await world.game.store.read('tallgrass.world:events', { selects });
      expect(Math.max(...selected)).toBeLessThan(800);
    });
  },
);

onStore('redis', "the world's log on two nodes", { rules, testClock: true }, (world) => {
  test('has an event once that one node rescued while the other was slow with it', async () => {
    const far = await world.addNode();
    await world.game.tasks.stop();
    const [cursor, player] = [await now(world), await world.newPlayer()];
    const held = holdCommit(world, isLogging);
    await earn(player, 1);
    await held.reached;
    world.skip(3000);
    const read = () => after({ api: new Api(far.url) }, cursor);
    await expect.poll(read).toHaveLength(1);
    await far.game.delivered();
    held.release();
    await world.game.delivered();
    world.game.tasks.start();
    expect(await read()).toHaveLength(1);
  });

  test('is resumed by the typed client, also when it is cut off before its first event', async () => {
    const proxy = await behindProxy(world.nodes[1]);
    const client = createClient({ url: proxy.url });
    onTestFinished(() => client.close());
    const catches = client.subscribe(CatchesDocument);
    await expect.poll(() => world.nodes[1].game.feeds.size).toBe(1);
    for (let outage = 0; outage < 2; outage++) {
      proxy.refuse();
      const battleId = await catchOne(await world.newPlayer());
      await world.game.delivered();
      proxy.restore();
      expect((await catches.next()).value.worldEvents.battleId).toBe(battleId);
    }
  });
});

onStore('embedded', "a replay of the world's log", { env: { RATE_LIMIT: 'on' } }, (world) => {
  test('is charged to its caller for each page', async () => {
    const cursor = await now(world);
    await addEncounters(world, 350);
    const run = vi.spyOn(EventMeter.prototype, 'run');
    await follow(world.api, WorldEventsDocument, { cursor }).take(350);
    expect(run.mock.calls.filter(([, unseenMs]) => unseenMs > 0)).toHaveLength(3);
  });
});

test("a feature's own kind is sent only to those who name it", async () => {
  const cheered = defineWorldEvent('CHEERED', 'A cheer.');
  const cheering = defineFeature({
    name: 'cheering',
    needs: [builtIn.goals],
    worldEvents: [cheered],
    schema: (builder) =>
      builder.command('cheer', { decide: (tx) => announce(tx, cheered, { message: 'Hooray!' }) }),
  });
  const api = await new Api((await testServer({ features: [cheering] })).url).newPlayer();
  await api.get('mutation { cheer { __typename } }');
  await earn(api, 1);
  const { kinds } = await api.get('{ worldFeed { kinds } }');
  expect([await after({ api }), await after({ api }, undefined, kinds)].map(kindsOf)).toEqual([
    ['GOAL_COMPLETED'],
    ['CHEERED', 'GOAL_COMPLETED'],
  ]);
});

onEachStore("the world's history", { rules }, (world) => {
  test('has what each UTC day added, and outlasts a restart', async () => {
    world.setTime('2026-02-27T23:59:00Z');
    const [player, leaver] = [await world.newPlayer({ timeZone: 'Asia/Tokyo' }), await world.newPlayer()];
    const { recordId } = await earn(player, 1);
    await catchOne(await world.newPlayer({ seed: 'unseen' }));
    world.setTime('2026-03-01T00:00:00Z');
    await catchOne(player);
    await startDuel(player, leaver);
    ok(await player.get(UndoRecordDocument, { recordId }));
    ok(await leaver.get(DeletePlayerDocument));
    await world.restart();

    const none = { players: 0, encounters: 0, captures: 0, duels: 0, goalRecords: 0 };
    expect(await world.api.get(WorldHistoryDocument, { from: '2026-02-27', to: '2026-03-01' })).toEqual([
      { ...none, day: '2026-02-27', players: 2, goalRecords: 1 },
      { ...none, day: '2026-02-28' },
      { day: '2026-03-01', players: -1, encounters: 1, captures: 1, duels: 1, goalRecords: -1 },
    ]);
    expect(await world.api.get(WorldHistoryDocument, { from: '2028-01-01', to: '2028-12-31' })).toHaveLength(
      366,
    );
    for (const to of ['2025-12-31', '2027-01-02'])
      expect(await world.api.errorCode(WorldHistoryDocument, { from: '2026-01-01', to })).toBe(
        'BAD_USER_INPUT',
      );
  });
});

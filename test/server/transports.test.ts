import { connect, Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  BattleTurnsDocument,
  FleeDocument,
  MeDocument,
  MoveDocument,
  PlayerEventsDocument,
} from '../../src/client/generated.ts';
import { meet } from '../features/capture/trainer.ts';
import { textOf } from '../support/api.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onEachStore, onStore } from '../support/world.ts';

const rules = { capture: { map: ['Cww', '...'], encounterChance: 1 } };

onEachStore('a socket', { rules }, (world) => {
  test('sends a result and its end in one write, however many sockets are answered together', async () => {
    const sockets = await Promise.all(
      Array.from({ length: 8 }, async () => openSocket(await world.newPlayer())),
    );
    const writes = vi.spyOn(Socket.prototype, '_writev');
    onTestFinished(() => writes.mockRestore());
    for (const { subscribe } of sockets) subscribe('move', textOf(MoveDocument), { direction: 'DOWN' });
    await expect.poll(() => sockets.every(({ messages }) => messages.length === 2)).toBe(true);

    const texts = writes.mock.calls.map(([chunks]) => chunks.join(''));
    const results = texts.filter((text) => text.includes('"type":"next"'));
    expect(results.map((text) => text.includes('"type":"complete"'))).toEqual(Array(8).fill(true));
  });

  test('carries queries and mutations too, and outlives the operations that fail', async () => {
    const player = await world.newPlayer({ name: 'Socket' });
    const { subscribe, messages, ws } = await openSocket(player);
    const answer = async (id, query, variables?) => {
      subscribe(id, query, variables);
      await expect.poll(() => messages.some((message) => message.id === id)).toBe(true);
      return messages.find((message) => message.id === id);
    };
    const failed = (code) => ({ type: 'error', payload: [{ extensions: { code } }] });
    expect(await answer('syntax', '{ me {')).toMatchObject(failed('GRAPHQL_PARSE_FAILED'));
    expect(await answer('field', '{ you }')).toMatchObject(failed('GRAPHQL_VALIDATION_FAILED'));
    expect(await answer('variable', textOf(MoveDocument), { direction: 'NORTH' })).toMatchObject(
      failed('BAD_USER_INPUT'),
    );
    expect(await answer('ahead', textOf(PlayerEventsDocument), { after: 5 })).toMatchObject(
      failed('EXPIRED'),
    );
    expect(await answer('negative', textOf(PlayerEventsDocument), { after: -1 })).toMatchObject(
      failed('BAD_USER_INPUT'),
    );
    expect(
      (await answer('move', textOf(MoveDocument), { direction: 'DOWN' })).payload.data.move.position,
    ).toEqual({ x: 0, y: 1 });
    expect((await answer('"me"', textOf(MeDocument))).payload.data.me).toMatchObject({
      name: 'Socket',
      sequence: 1,
    });
    ws.close();
  });

  test('spectators who ask different things of one battle each get their own answer', async () => {
    const player = await world.newPlayer();
    const { id: battleId } = await meet(player);
    const query =
      'subscription($battleId: ID!, $log: Boolean! = false) { battleTurns(battleId: $battleId, afterTurn: 1) { number log @include(if: $log) } }';
    const feeds = [{}, { log: true }, { log: false }, {}].map((variables) =>
      world.api.subscribe(query, { battleId, ...variables }),
    );
    const other = world.api.subscribe(BattleTurnsDocument, { battleId, afterTurn: 1 }, 'sse');
    await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(5);
    const { turn } = await player.get(FleeDocument);
    await Promise.all([...feeds, other].map((feed) => feed.ended));
    expect(feeds.map((feed) => feed.events)).toEqual([
      [{ number: 2 }],
      [{ number: 2, log: turn.log }],
      [{ number: 2 }],
      [{ number: 2 }],
    ]);
    expect(other.events).toMatchObject([{ battleId, isFinal: true }]);
  });

  test("players who send the same subscription never get each other's events", async () => {
    const players = [await world.newPlayer(), await world.newPlayer()];
    const feeds = players.map((player) => player.subscribe(PlayerEventsDocument, { after: 0 }));
    await Promise.all(
      players.map((player) => player.get(MoveDocument, { direction: 'DOWN', idempotencyKey: player.id })),
    );
    const firsts = await Promise.all(feeds.map((feed) => feed.take(1)));
    expect(firsts.map(([event]) => event.idempotencyKey)).toEqual(players.map(({ id }) => id));
    for (const feed of feeds) feed.close();
  });
});

onStore('embedded', 'errors', { rules }, (world) => {
  test.each(['http', 'sse', 'ws'])(
    'a fault over %s is masked, with the id of its log line',
    async (transport) => {
      const player = await world.newPlayer();
      const read = vi.spyOn(world.game.store, 'read').mockRejectedValueOnce(new Error('disk 7 is on fire'));
      const errors =
        transport === 'http'
          ? (await player.raw(MeDocument)).errors
          : await player.subscribe(PlayerEventsDocument, {}, transport).ended;
      read.mockRestore();
      const { code, requestId } = errors[0].extensions;
      expect(code).toBe('INTERNAL_SERVER_ERROR');
      expect(JSON.stringify(errors)).not.toContain('fire');
      expect(world.logs.find((line) => line.requestId === requestId)).toMatchObject({
        level: 'error',
        err: { message: 'disk 7 is on fire' },
      });
    },
  );

  test.each([
    ['mutation($p: String!) { signIn(username: "a", password: $p) { __typename } }', { p: 73917391 }],
    ['mutation($p: String!) { signIn(username: "a", password: $p) { __typename } }', { p: ['s73917391'] }],
    ['mutation { signIn(username: "a", password: 73917391) { __typename } }', {}],
    ['mutation { signIn(username: "a", password: s73917391) { __typename } }', {}],
    ['mutation { signIn(username: "a", password "s73917391") { __typename } }', {}],
  ])('a mistyped password is not quoted back: %s', async (query, variables) => {
    const { errors } = await world.api.raw(query, variables);
    expect(JSON.stringify([errors, world.logs])).not.toContain('73917391');
    expect(errors[0].locations).toBeDefined();
  });

  test("a bad variable gets its scalar's own message, however hot the operation", async () => {
    const player = await world.newPlayer();
    const query = 'query($day: Date!) { me { pointsByDay(from: $day, to: $day) { points } } }';
    for (let run = 0; run < 4; run++) await player.get(query, { day: '2024-02-29' });
    expect((await player.raw(query, { day: '2026-02-29' })).errors[0].message).toContain(
      'A Date is a real day',
    );
  });

  test('a null where only a default makes a variable legal is refused before anything runs', async () => {
    const player = await world.newPlayer();
    const query =
      'mutation($name: String = "a") { createGoal(input: { kind: SIMPLE, name: $name, points: 1 }) { __typename } }';
    for (let run = 0; run < 4; run++) {
      expect(await player.raw(query, { name: null })).toMatchObject({
        errors: [{ extensions: { code: 'BAD_USER_INPUT' } }],
      });
      expect(await player.get(query)).toEqual({ __typename: 'GoalSuccess' });
    }
  });

  test('a subscription that skips its root field is invalid', async () => {
    const feed = world.api.subscribe('subscription { worldStats @skip(if: true) { players } }');
    expect(await feed.ended).toMatchObject([{ extensions: { code: 'GRAPHQL_VALIDATION_FAILED' } }]);
  });

  test('event streams pipelined on one connection leave nothing behind', async () => {
    const socket = connect(Number(new URL(world.url).port), '127.0.0.1').resume();
    socket.write(
      'GET /graphql?query=subscription{worldStats{players}} HTTP/1.1\r\nHost: test\r\n\r\n'.repeat(5),
    );
    const opened =
      'tallgrass_operations_total{transport="http",field="Subscription.worldStats",outcome="ok"}';
    await expect.poll(() => world.metric(opened)).toBe(5);
    socket.destroy();
    await expect.poll(() => world.metric('tallgrass_sockets{transport="sse"}')).toBe(0);
  });

  test('a subscription that accepts only JSON is told what to accept', async () => {
    const response = await (await world.newPlayer()).post(
      PlayerEventsDocument,
      {},
      { headers: { accept: 'application/json' } },
    );
    expect([response.status, (await response.json()).errors[0].message]).toEqual([
      406,
      expect.stringContaining('text/event-stream'),
    ]);
    expect(await world.metric('tallgrass_feeds')).toBe(0);
  });
});

onStore('embedded', 'the operators’ routes', { env: { METRICS_TOKEN: 'scraper\n' } }, (world) => {
  test('report health, and metrics whose labels no client can choose', async () => {
    const get = (path, headers = {}) => fetch(world.url + path, { headers });
    await world.api.raw('query ChosenName { chosenAlias: map { width } }');
    await world.api.raw('{ chosenField }');
    await world.api.raw('{ me { id } }');
    expect(
      await Promise.all(
        ['/healthz', '/readyz', '/metrics', '/nowhere'].map(async (path) => (await get(path)).status),
      ),
    ).toEqual([200, 200, 401, 404]);
    const text = await (await get('/metrics', { authorization: 'Bearer scraper' })).text();
    expect(text).not.toMatch(/chosen/i);
    for (const line of [
      'tallgrass_operations_total{transport="http",field="Query.map",outcome="ok"} 1',
      'tallgrass_operations_total{transport="http",field="none",outcome="GRAPHQL_VALIDATION_FAILED"} 1',
      'tallgrass_operations_total{transport="http",field="Query.me",outcome="UNAUTHENTICATED"} 1',
      'tallgrass_operation_seconds_count{field="Query.map"} 1',
      'tallgrass_feed_lag_seconds_count 0',
      'tallgrass_conflicts_total 0',
      'tallgrass_overdue_tasks 0',
    ])
      expect(text).toContain(line);
  });
});

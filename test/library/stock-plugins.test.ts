import { createHash } from 'node:crypto';
import { useOpenTelemetry } from '@envelop/opentelemetry';
import { useDisableIntrospection } from '@graphql-yoga/plugin-disable-introspection';
import { usePersistedOperations } from '@graphql-yoga/plugin-persisted-operations';
import { useResponseCache } from '@graphql-yoga/plugin-response-cache';
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base';
import { parse } from 'graphql';
import { expect, test } from 'vitest';
import { rename } from '../client/recipes.ts';
import { onStore } from '../support/world.ts';
import { firstResult, transports } from './transports.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const byId = (sha256Hash) => ({ extensions: { persistedQuery: { version: 1, sha256Hash } } });
const EVENTS = 'subscription Events { playerEvents(after: 0) { sequence } }';

const LISTED = '{ map { width } }';
const list = new Map(
  Object.entries({ [sha256(LISTED)]: LISTED, parsed: parse('{ map { height } }'), events: EVENTS }),
);
const persistedOnly = usePersistedOperations({ getPersistedOperation: (id) => list.get(id) });

onStore('embedded', 'persisted operations', { plugins: [persistedOnly] }, (world) => {
  test.each(transports)('run over %s, as text or parsed, however often', async (transport) => {
    for (let run = 0; run < 4; run++) {
      expect(await firstResult(world.api, transport, byId(sha256(LISTED)))).toEqual({
        data: { map: { width: expect.any(Number) } },
      });
      expect(await firstResult(world.api, transport, byId('parsed'))).toEqual({
        data: { map: { height: expect.any(Number) } },
      });
    }
  });

  test.each(transports)('nothing else runs over %s, nor can it be registered', async (transport) => {
    const query = '{ shop { price } }';
    const messages = [];
    for (const params of [{ query }, { query, ...byId(sha256(query)) }, byId(sha256(query))]) {
      messages.push((await firstResult(world.api, transport, params)).errors?.[0].message);
    }
    expect(messages).toEqual(['PersistedQueryOnly', 'PersistedQueryOnly', 'PersistedQueryNotFound']);
  });

  test('what it refuses is counted and logged', async () => {
    const line =
      'tallgrass_operations_total{transport="ws",field="none",outcome="CANNOT_SEND_PQ_ID_AND_BODY"}';
    const before = (await world.metric(line)) || 0;
    await firstResult(world.api, 'ws', { query: 'query Mine { __typename }', operationName: 'Mine' });
    expect(await world.metric(line)).toBe(before + 1);
    expect(world.logs.at(-1)).toMatchObject({ level: 'info', operationName: 'Mine' });
  });

  test.each(['ws', 'sse'])('a listed subscription runs over %s', async (transport) => {
    list.set('join', 'mutation { createPlayer(name: "Ann") { ... on SessionSuccess { token } } }');
    list.set('move', 'mutation { move(direction: UP) { __typename } }');
    const player = world.api;
    player.token = (await firstResult(player, 'http', byId('join'))).data.createPlayer.token;
    await firstResult(player, 'ws', byId('move'));
    expect(await firstResult(player, transport, byId('events'))).toEqual({
      data: { playerEvents: { sequence: 1 } },
    });
  });
});

const forStaff = useDisableIntrospection({
  isDisabled: ({ headers }) => headers.get('authorization') !== 'Bearer staff',
});

onStore('embedded', 'disabled introspection', { plugins: [forStaff] }, (world) => {
  test.each(transports)('holds over %s, also for a query that another may run', async (transport) => {
    const params = { query: '{ __type(name: "Position") { name } }' };
    const staff = Object.assign(world.api, { token: 'staff' });
    for (let run = 0; run < 4; run++) {
      expect((await firstResult(staff, transport, params)).data).toEqual({ __type: { name: 'Position' } });
      expect((await firstResult(world.api, transport, params)).errors[0].message).toContain('disabled');
    }
  });
});

const spans = new InMemorySpanExporter();
const tracing = useOpenTelemetry(
  { resolvers: true },
  new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }),
);
const names = () =>
  spans
    .getFinishedSpans()
    .map(({ name }) => name)
    .sort();

onStore('embedded', 'OpenTelemetry', { plugins: [tracing] }, (world) => {
  test.each(transports)(
    'has a span for each operation and resolver over %s, compiled or not',
    async (transport) => {
      const player = await world.newPlayer();
      for (let run = 0; run < 5; run++) {
        spans.reset();
        await firstResult(player, transport, {
          query: `query By_${transport} { me { name position { x } } }`,
        });
        expect(names()).toEqual([
          'Player.name',
          'Player.position',
          'Position.x',
          'Query.me',
          `query.By_${transport}`,
        ]);
      }
    },
  );

  test.each(['ws', 'sse'])(
    'has spans for each event over %s, and one for the subscription',
    async (transport) => {
      const player = await world.newPlayer();
      for (const name of ['A', 'B', 'C', 'D', 'E']) await rename(player, name);
      spans.reset();
      const feed = player.subscribe(EVENTS, {}, transport);
      await feed.take(5);
      feed.close();
      await expect
        .poll(names)
        .toEqual([
          ...Array(5).fill('PlayerUpdated.sequence'),
          ...Array(5).fill('Subscription.playerEvents'),
          'subscription.Events',
        ]);
    },
  );
});

const cache = useResponseCache({
  session: ({ headers }) => headers.get('authorization'),
  includeExtensionMetadata: true,
});

onStore('embedded', 'the response cache', { plugins: [cache] }, (world) => {
  test.each(transports)(
    'answers a repeat over %s, for its own player and persisted query only',
    async (transport) => {
      const [ann, ben] = [await world.newPlayer({ name: 'Ann' }), await world.newPlayer({ name: 'Ben' })];
      const ask = async (player, params) => {
        const { data, extensions } = await firstResult(player, transport, params);
        return [Object.values(data.me)[0], extensions.responseCache.hit];
      };
      const [name, coins] = ['{ me { name } }', '{ me { coins } }'];
      for (const query of [name, coins]) await ask(ann, { query, ...byId(sha256(query)) });
      expect(await ask(ann, byId(sha256(name)))).toEqual(['Ann', true]);
      expect(await ask(ann, byId(sha256(coins)))).toEqual([0, true]);
      expect(await ask(ben, byId(sha256(name)))).toEqual(['Ben', false]);
    },
  );
});

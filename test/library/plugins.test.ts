import { AsyncLocalStorage } from 'node:async_hooks';
import { gzipSync } from 'node:zlib';
import { GraphQLError, NoSchemaIntrospectionCustomRule, parse } from 'graphql';
import { mapAsyncIterator } from 'graphql-yoga';
import { beforeEach, expect, test } from 'vitest';
import { MoveDocument, PlayerEventsDocument } from '../../src/client/generated.ts';
import { builtIn, defineFeature } from '../../src/index.ts';
import { hostileRequests } from '../server/hostile-requests.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onStore } from '../support/world.ts';
import { firstResult, transports } from './transports.ts';

const calls: string[] = [];
const plugin = {
  onRequest: () => void calls.push('request'),
  onResponse: ({ response }) => response.headers.set('x-plugin', 'yes'),
  onParams({ params }) {
    if (params.operationName === 'Broken') throw new Error('secret');
  },
  onDispose: () => void calls.push('dispose'),
  onValidate: ({ addValidationRule }) => addValidationRule(NoSchemaIntrospectionCustomRule),
  onContextBuilding: ({ extendContext }) => extendContext({ greeting: 'Hello' }),
  onExecute({ args }) {
    calls.push('execute');
    if (args.operationName === 'Banned')
      throw new GraphQLError('Not that one.', { extensions: { code: 'BANNED' } });
    return { onExecuteDone: ({ result, setResult }) => setResult({ ...result, extensions: { seen: true } }) };
  },
  onSubscribe: () => ({ onSubscribeResult: () => ({ onNext: () => void calls.push('event') }) }),
};
const greeting = defineFeature({
  name: 'greeting',
  schema: (builder) =>
    builder.queryField('greeting', (t) => t.string({ resolve: (_, __, context) => context.greeting })),
});

onStore(
  'embedded',
  'a plugin',
  { features: [...Object.values(builtIn), greeting], plugins: [plugin] },
  (world) => {
    test('has its hooks run for every POST, however often it comes', async () => {
      calls.length = 0;
      for (let run = 0; run < 4; run++) {
        const response = await world.api.post('{ greeting }');
        expect(response.headers.get('x-plugin')).toBe('yes');
        expect(await response.json()).toEqual({ data: { greeting: 'Hello' }, extensions: { seen: true } });
      }
      expect(calls).toEqual(Array(4).fill(['request', 'execute']).flat());
    });

    test('can refuse an operation, on a socket too', async () => {
      for (const [document, code] of [
        ['{ __schema { types { name } } }', 'GRAPHQL_VALIDATION_FAILED'],
        ['query Banned { greeting }', 'BANNED'],
      ]) {
        expect(await world.api.errorCode(document)).toBe(code);
        expect((await world.api.subscribe(document).ended)[0].extensions.code).toBe(code);
      }
    });

    test('has its faults masked and logged', async () => {
      const body = JSON.stringify({ query: 'query Broken { greeting }', operationName: 'Broken' });
      const response = await world.api.post('', {}, { body });
      const [{ message, extensions }] = (await response.json()).errors;
      expect([response.status, message]).toEqual([500, expect.not.stringContaining('secret')]);
      expect(world.logs).toContainEqual(
        expect.objectContaining({ requestId: extensions.requestId, level: 'error' }),
      );
    });

    test('is disposed of with its server', async () => {
      await world.restart();
      expect(calls.at(-1)).toBe('dispose');
    });

    test.each(['ws', 'sse'])('sees each event over %s', async (transport) => {
      const player = await world.newPlayer();
      const feed = player.subscribe(PlayerEventsDocument, { after: 0 }, transport);
      calls.length = 0;
      for (const direction of ['UP', 'DOWN'] as const) await player.get(MoveDocument, { direction });
      await feed.take(2);
      expect(calls.filter((call) => call === 'event')).toHaveLength(2);
      feed.close();
      await expect.poll(() => world.game.feeds.size).toBe(0);
    });

    test.each(Object.keys(hostileRequests))('lifts no limit: %s', async (name) => {
      const { query, variables } = hostileRequests[name];
      const { status } = await world.api.post(query, variables, {
        headers: { accept: 'application/graphql-response+json' },
      });
      expect([400, 413]).toContain(status);
    });
  },
);

const HOOKS = [
  ...['onRequest', 'onRequestParse', 'onParams', 'onEnveloped', 'onParse', 'onValidate', 'onContextBuilding'],
  ...['onExecute', 'onSubscribe', 'onExecutionResult', 'onResultProcess', 'onResponse'],
];
/** What the plugin below does, in the test that is running. */
let hooks = {};
const changing = Object.fromEntries(HOOKS.map((name) => [name, (payload) => hooks[name]?.(payload)]));
const traceId = new AsyncLocalStorage();
const tracing = {
  instrumentation: { request: ({ request }, next) => traceId.run(request.headers.get('x-trace'), next) },
};
const probes = defineFeature({
  name: 'probes',
  schema: (builder) =>
    builder.queryFields((t) => ({
      isCompiled: t.boolean({ resolve: () => !new Error().stack.includes('graphql/execution') }),
      traceId: t.string({ nullable: true, resolve: () => traceId.getStore() }),
    })),
});

onStore(
  'embedded',
  'hooks',
  { features: [...Object.values(builtIn), probes], plugins: [changing, tracing] },
  (world) => {
    const TYPENAME = { query: '{ __typename }' };
    const EVENTS = { query: 'subscription { worldStats { players } }' };
    beforeEach(() => {
      hooks = {};
    });

    test.each([
      ...transports.map((transport) => [transport, TYPENAME, 'onSubscribe']),
      ...['ws', 'sse'].map((transport) => [transport, EVENTS, 'onExecute']),
    ])('each run once and in order over %s, for %j', async (transport, params, unused) => {
      const called = [];
      hooks = Object.fromEntries(HOOKS.map((name) => [name, () => void called.push(name)]));
      for (let run = 0; run < 4; run++) {
        expect((await firstResult(world.api, transport, params)).data).toBeDefined();
        expect(called.splice(0)).toEqual(HOOKS.filter((name) => name !== unused));
      }
    });

    test('an operation is compiled from its third run, and again when a resolver is wrapped later', async () => {
      const run = (times) =>
        Array.from({ length: times }).reduce(
          async (before) => [...(await before), await world.api.get('{ isCompiled }')],
          [],
        );
      expect(await run(4)).toEqual([false, false, true, true]);
      let wrapped = 0;
      hooks.onExecute = ({ args }) => {
        const field = args.schema.getQueryType().getFields().isCompiled;
        const { resolve } = field;
        field.resolve = (...given) => ++wrapped && resolve(...given);
        hooks = {};
      };
      expect([await run(4), wrapped]).toEqual([[false, false, true, true], 4]);
    });

    test("a plugin's own document runs in place of a compiled one", async () => {
      for (let run = 0; run < 3; run++) await world.api.get(TYPENAME.query);
      hooks.onExecute = ({ executeFn, setExecuteFn }) =>
        setExecuteFn((args) => executeFn({ ...args, document: parse('{ other: __typename }') }));
      expect(await world.api.raw(TYPENAME.query)).toEqual({ data: { other: 'Query' } });
    });

    test.each(['onRequest', 'onResponse'])(
      'a response from %s stops a subscription, on a socket too',
      async (hook) => {
        hooks[hook] = ({ endResponse, setResponse, fetchAPI }) =>
          (endResponse ?? setResponse)(new fetchAPI.Response('Staff only.', { status: 403 }));
        const response = await world.api.post(EVENTS.query, {}, { headers: { accept: 'text/event-stream' } });
        expect([response.status, await response.text()]).toEqual([403, 'Staff only.']);
        expect(await firstResult(world.api, 'ws', EVENTS)).toMatchObject({
          errors: [{ message: 'Staff only.', extensions: { code: 'FORBIDDEN' } }],
        });
        await expect.poll(() => world.game.liveLists.size).toBe(0);
      },
    );

    test.each(HOOKS.filter((name) => name !== 'onSubscribe'))(
      'a fault in %s is masked, and logged under its request',
      async (hook) => {
        for (const thrown of [new Error('secret'), 'secret']) {
          hooks[hook] = () => {
            throw thrown;
          };
          for (const transport of ['http', 'ws']) {
            world.logs.length = 0;
            const { errors } = await firstResult(world.api, transport, TYPENAME);
            expect(errors[0].message).not.toContain('secret');
            expect(world.logs).toContainEqual(
              expect.objectContaining({
                requestId: errors[0].extensions.requestId,
                err: expect.objectContaining({ message: 'secret' }),
              }),
            );
          }
        }
      },
    );

    test("an error keeps a plugin's code and status, and may be reworded", async () => {
      const error = () =>
        new GraphQLError('Pay first.', { extensions: { code: 'UNPAID', http: { status: 402 } } });
      const answer = async () => {
        const response = await world.api.post(TYPENAME.query);
        return [response.status, (await response.json()).errors];
      };
      const refused = (message) => [402, [{ message, extensions: { code: 'UNPAID' } }]];
      hooks = {
        onValidate:
          () =>
          ({ setResult }) =>
            setResult([error()]),
      };
      expect(await answer()).toEqual(refused('Pay first.'));
      hooks = {
        onExecute: ({ setResultAndStopExecution }) => setResultAndStopExecution({ errors: [error()] }),
      };
      expect(await answer()).toEqual(refused('Pay first.'));
      hooks.onExecutionResult = ({ result, setResult }) =>
        setResult({
          ...result,
          errors: result.errors.map(({ extensions }) => new GraphQLError('Payez.', { extensions })),
        });
      expect(await answer()).toEqual(refused('Payez.'));
    });

    test.each(['ws', 'sse'])("Yoga's last hooks can change each event over %s", async (transport) => {
      hooks.onExecutionResult = ({ result, setResult }) =>
        setResult(mapAsyncIterator(result, (event) => ({ ...event, extensions: { seen: true } })));
      expect((await firstResult(world.api, transport, EVENTS)).extensions).toEqual({ seen: true });
      await expect.poll(() => world.game.liveLists.size).toBe(0);
    });

    test.each(['ws', 'sse'])('a query can be answered with a stream over %s', async (transport) => {
      hooks.onExecute = ({ executeFn, setExecuteFn }) =>
        setExecuteFn(async function* twice(args) {
          yield await executeFn(args);
          yield await executeFn(args);
        });
      const feed = world.api.subscribe(TYPENAME.query, {}, transport);
      expect([await feed.ended, feed.events]).toEqual([undefined, ['Query', 'Query']]);
    });

    test('a timeout in a hook is a fault, and an error that names its cause is not', async () => {
      const cause = { originalError: new Error('jwt expired'), extensions: { code: 'BAD_KEY' } };
      for (const [thrown, code] of [
        [new DOMException('Too slow.', 'TimeoutError'), 'INTERNAL_SERVER_ERROR'],
        [new GraphQLError('Bad key.', cause), 'BAD_KEY'],
      ]) {
        hooks.onParams = () => Promise.reject(thrown);
        for (const transport of ['http', 'ws']) {
          expect((await firstResult(world.api, transport, TYPENAME)).errors[0].extensions.code).toBe(code);
        }
      }
    });

    test.each([TYPENAME, EVENTS])('a header that cannot be sent is a fault, for %j', async ({ query }) => {
      hooks.onResponse = ({ response }) => response.headers.set('x-name', '€');
      expect(await world.api.errorCode(query)).toBe('INTERNAL_SERVER_ERROR');
      await expect.poll(() => world.metric('tallgrass_sockets{transport="sse"}')).toBe(0);
    });

    test('a feed that a plugin begins to read, and then refuses, is let go', async () => {
      hooks.onSubscribe = ({ subscribeFn, setSubscribeFn }) =>
        setSubscribeFn(async (args) => {
          await (await subscribeFn(args)).next();
          throw new GraphQLError('No.');
        });
      expect((await firstResult(world.api, 'ws', EVENTS)).errors[0].message).toBe('No.');
      await expect.poll(() => world.game.liveLists.size).toBe(0);
    });

    test("a fault in a plugin's own stream is masked", async () => {
      async function* results() {
        yield { errors: [new GraphQLError('secret', { originalError: new Error('secret') })] };
      }
      hooks.onParams = ({ setResult }) => setResult(results());
      expect((await firstResult(world.api, 'sse', TYPENAME)).errors[0].message).toContain('Unexpected error');
    });

    test('variables of any depth are over the limit on a socket too', async () => {
      const { ws, messages } = await openSocket(world.api);
      const deep = `${'['.repeat(9000)}${']'.repeat(9000)}`;
      ws.send(`{"id":"1","type":"subscribe","payload":{"query":"{ __typename }","variables":{"a":${deep}}}}`);
      await expect.poll(() => messages[0]?.payload[0].extensions.limit).toBe('variableDepth');
      ws.close();
    });

    test('the handler of an operation can be wrapped', async () => {
      hooks.onParams = ({ paramsHandler, setParamsHandler }) =>
        setParamsHandler(async (payload) => ({
          ...(await paramsHandler(payload)),
          extensions: { wrapped: true },
        }));
      expect(await world.api.raw(TYPENAME.query)).toEqual({
        data: { __typename: 'Query' },
        extensions: { wrapped: true },
      });
    });

    test('a response may be compressed and set cookies, and a stream gets its headers', async () => {
      hooks.onResponse = async ({ response, setResponse, fetchAPI }) => {
        for (const cookie of ['a=1', 'b=2']) response.headers.append('set-cookie', cookie);
        if (!response.body) return;
        const headers = { 'content-encoding': 'gzip', 'content-type': 'application/json' };
        setResponse(new fetchAPI.Response(gzipSync(await response.text()), { headers }));
      };
      expect(await world.api.get(TYPENAME.query)).toBe('Query');
      const { headers, body } = await world.api.post(
        EVENTS.query,
        {},
        { headers: { accept: 'text/event-stream' } },
      );
      await body.cancel();
      expect(headers.getSetCookie()).toEqual(['a=1', 'b=2']);
    });

    test('requests that arrive together each keep their own async context', async () => {
      const ids = Array.from({ length: 20 }, (_, index) => String(index));
      const ask = async (id) =>
        (await (await world.api.post('{ traceId }', {}, { headers: { 'x-trace': id } })).json()).data.traceId;
      expect(await Promise.all(ids.map(ask))).toEqual(ids);
    });
  },
);

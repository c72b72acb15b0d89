import { GraphQLError, NoSchemaIntrospectionCustomRule } from 'graphql';
import { expect, test } from 'vitest';
import { MoveDocument, PlayerEventsDocument } from '../../src/client/generated.ts';
import { builtIn, defineFeature } from '../../src/index.ts';
import { hostileRequests } from '../server/hostile-requests.ts';
import { onStore } from '../support/world.ts';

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

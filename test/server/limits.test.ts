import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { getIntrospectionQuery, parse, print, separateOperations } from 'graphql';
import { describe, expect, test } from 'vitest';
import { costCheck } from '../../src/server/limits/cost.ts';
import { Operations } from '../../src/server/pipeline/operation-cache.ts';
import { Api } from '../support/api.ts';
import { openSocket } from '../support/raw-socket.ts';
import { schema } from '../support/schema.ts';
import { onStore } from '../support/world.ts';
import { hostileRequests } from './hostile-requests.ts';

const MB = 1024 * 1024;
const NAME = 'mutation($name: String!) { createPlayer(name: $name) { ... on GameError { code field } } }';

onStore('embedded', 'the limits on a request', {}, (world) => {
  describe.each(['http', 'sse', 'ws'])('over %s', (transport) => {
    test.each(Object.keys(hostileRequests))('%s is refused', async (name) => {
      const { limit, query, variables } = hostileRequests[name];
      const errors =
        transport === 'http'
          ? (await world.api.raw(query, variables)).errors
          : await world.api.subscribe(query, variables, transport).ended;
      expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT', limit } }]);
    });
  });

  test('the cost follows `first` when it is a variable', async () => {
    const { query } = hostileRequests['a cost raised by a variable'];
    expect(await (await world.newPlayer()).errorCode(query, { n: 20 })).toBeUndefined();
  });

  test('the fullest introspection is allowed', async () => {
    const query = getIntrospectionQuery({
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      inputValueDeprecation: true,
      schemaDescription: true,
      oneOf: true,
    });
    expect((await world.api.get(query)).types.length).toBeGreaterThan(100);
  });

  test('a body over 1 MB needs a valid token, and one over 34 MB is never taken', async () => {
    const player = await world.newPlayer();
    const send = async (api, megabytes) => {
      const response = await api.post(NAME, { name: 'x'.repeat(megabytes * MB) });
      const { data, errors } = await response.json();
      return [response.status, errors?.[0].extensions.limit ?? data.createPlayer.code];
    };
    expect(await send(world.api, 2)).toEqual([413, 'anonymousBytes']);
    expect(await send(new Api(world.url, `${player.token.slice(0, -4)}zzzz`), 2)).toEqual([
      413,
      'anonymousBytes',
    ]);
    expect(await send(player, 33)).toEqual([200, 'INVALID_INPUT']);
    expect(await send(player, 34)).toEqual([413, 'bytes']);
  });

  test('a message has the same limits, and closes only its own socket', async () => {
    const player = await world.newPlayer();
    const [anonymous, signedIn] = [await openSocket(world.api), await openSocket(player)];
    anonymous.subscribe('1', NAME, { name: 'x'.repeat(2 * MB) });
    expect(await anonymous.closed).toEqual({
      code: 1009,
      reason: 'Without a valid token, a request may have at most 1,048,576 bytes.',
    });
    signedIn.subscribe('1', NAME, { name: 'x'.repeat(33 * MB) });
    await expect
      .poll(() => signedIn.messages[0]?.payload.data)
      .toEqual({ createPlayer: { code: 'INVALID_INPUT', field: 'name' } });
    signedIn.subscribe('2', NAME, { name: 'x'.repeat(34 * MB) });
    expect((await signedIn.closed).code).toBe(1009);
  });

  test('a body that is only announced takes no room from others', async () => {
    const player = await world.newPlayer();
    const headers = { ...player.headers, 'content-length': 34 * MB, expect: '100-continue' };
    const announced = request(`${world.url}/graphql`, { method: 'POST', headers }).on('error', () => {});
    await once(announced, 'continue');
    expect(await player.get(NAME, { name: 'x'.repeat(MB) })).toEqual({
      code: 'INVALID_INPUT',
      field: 'name',
    });
    announced.destroy();
  });

  test('JSON with too many values is refused before it is parsed', async () => {
    const variables = { list: Array(10_001).fill({}) };
    expect((await world.api.raw('{ __typename }', variables)).errors[0].extensions.limit).toBe('jsonValues');
    const socket = await openSocket(world.api);
    socket.subscribe('1', '{ __typename }', variables);
    expect((await socket.closed).code).toBe(1009);
    expect(await world.api.get('{ __typename }', { text: '[{,"\\'.repeat(10_000) })).toBe('Query');
  });

  test('text with many # in it is no comment', async () => {
    const name = '#'.repeat(6000);
    expect(
      await world.api.get(`mutation { createPlayer(name: "${name}") { ... on GameError { field } } }`),
    ).toEqual({ field: 'name' });
  });
});

test('every example operation is within the limits, even at the largest page', () => {
  const folder = new URL('../../schema/operations/', import.meta.url);
  const all = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const examples = Object.values(separateOperations(parse(all.join('\n'))));
  expect(examples.length).toBeGreaterThan(20);
  for (const { definitions } of examples) {
    const operation = definitions.find(({ kind }) => kind === 'OperationDefinition');
    const fragments = new Map(definitions.map((definition) => [definition.name.value, definition]));
    expect(() => costCheck(schema, operation, fragments)({ first: 200 })).not.toThrow();
    expect(() => new Operations(schema).find(print({ kind: 'Document', definitions }), null)).not.toThrow();
  }
});

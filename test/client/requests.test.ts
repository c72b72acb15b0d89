import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buildSchema, parse } from 'graphql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { builtInOperations } from '../../src/client/built-in.generated.ts';
import {
  CreatePlayerDocument,
  createClient,
  MeDocument,
  MoveDocument,
  TallgrassError,
  ThrowBallDocument,
  TrainerDocument,
  unwrap,
  WorldStatsDocument,
} from '../../src/client/index.ts';
import { onStore } from '../support/world.ts';
import { behindProxy } from './support.ts';

test('the client knows exactly which mutations take a key', () => {
  const fields = buildSchema(readFileSync('schema/schema.graphql', 'utf8')).getMutationType().getFields();
  const keyed = Object.values(fields).filter(({ args }) =>
    args.some(({ name }) => name === 'idempotencyKey'),
  );
  const keyedMutations = builtInOperations.mutations
    .filter(({ takesKey }) => takesKey)
    .map(({ name }) => name);
  expect(keyedMutations).toEqual(keyed.map(({ name }) => name).sort());
});

const rules = { capture: { map: ['C.........'] } };

onStore('embedded', 'requests', { rules }, (world) => {
  async function setUp(options = {}) {
    const player = await world.newPlayer();
    const proxy = await behindProxy(world);
    const client = createClient({ url: proxy.url, token: player.token, ...options });
    return { player, proxy, client, steps: async () => (await player.get(TrainerDocument)).position.x };
  }

  const step = (args = '') => `move(direction: RIGHT ${args}) { __typename }`;
  const keyed = step('idempotencyKey: $key');
  class DocumentString extends String {}

  test.each([
    ['a generated document', MoveDocument, { direction: 'RIGHT' }, 1],
    ['a document with no key', parse(`mutation { ${step()} }`), {}, 1],
    ['a typed document string', new DocumentString(`mutation { ${step()} }`), {}, 1],
    ['a key variable of another name', `mutation($key: String) { ${keyed} }`, {}, 1],
    ['a key variable that is null', `mutation($key: String) { ${keyed} }`, { key: null }, 1],
    ['a literal null', `mutation { ${step('idempotencyKey: null')} }`, {}, 1],
    ['two fields', `mutation { a: ${step()} b: ${step()} }`, {}, 2],
    ['two fields with one key variable', `mutation($key: String) { a: ${keyed} b: ${keyed} }`, {}, 2],
    ['a field that is written twice', `mutation { ${step()} ... on Mutation { ${step()} } }`, {}, 1],
    ['a field in a fragment', `mutation { ...Step } fragment Step on Mutation { ${step()} }`, {}, 1],
  ])('a mutation whose reply is lost acts once: %s', async (_, document, variables, expected) => {
    const { client, proxy, steps } = await setUp();
    for (const round of [1, 2]) {
      proxy.dropReplies(1);
      await client.request(document, variables);
      expect(await steps()).toBe(round * expected);
    }
  });

  test.each([
    ['a variable', MoveDocument, { direction: 'RIGHT', idempotencyKey: 'mine' }],
    ['a default', `mutation($key: String = "mine") { ${keyed} }`, {}],
    ['a literal', `mutation { ${step('idempotencyKey: "mine"')} }`, {}],
  ])("the caller's own key is kept: %s", async (_, document, variables) => {
    const { client, steps } = await setUp();
    await client.request(document, variables);
    await client.request(document, variables);
    expect(await steps()).toBe(1);
  });

  test('text in a document survives the adding of a key', async () => {
    const { client } = await setUp();
    await client.request(
      'mutation { updatePlayer(name: "a \\"b\\" \\\\ \\u00e9 #🌿") { __typename } } # end',
    );
    expect((await client.request(MeDocument)).me.name).toBe('a "b" \\ é #🌿');
  });

  test('a mutation that takes no key is not sent again', async () => {
    const { client, proxy, player } = await setUp();
    const before = (await player.get(WorldStatsDocument)).players;
    proxy.dropReplies(1);
    await expect(client.request(CreatePlayerDocument, { name: 'Once' })).rejects.toMatchObject({
      code: 'NETWORK_ERROR',
    });
    await expect.poll(async () => (await player.get(WorldStatsDocument)).players).toBe(before + 1);
  });

  test('an attempt that gets no answer times out and is made again', async () => {
    const { client, proxy, steps } = await setUp({ timeoutMs: 500 });
    await client.request(MeDocument);
    proxy.silence();
    await client.request(MoveDocument, { direction: 'RIGHT' });
    expect(await steps()).toBe(1);
  });

  test('a request keeps the token that it began with', async () => {
    const { client, proxy, steps } = await setUp();
    const other = await world.newPlayer();
    proxy.dropReplies(1);
    const moving = client.request(MoveDocument, { direction: 'RIGHT' });
    client.setToken(other.token);
    await moving;
    expect([await steps(), (await client.request(TrainerDocument)).me.position.x]).toEqual([1, 0]);
  });

  test('retries end at retryForMs, or when the caller aborts', async () => {
    const { client, proxy } = await setUp();
    proxy.refuse();
    const brief = createClient({ url: proxy.url, retryForMs: 300 });
    await expect(brief.request(MeDocument)).rejects.toMatchObject({ code: 'NETWORK_ERROR' });
    await expect(client.request(MeDocument, {}, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });

  test('a top-level error is thrown with its code, and a refusal is data until it is unwrapped', async () => {
    const { client } = await setUp();
    const error = await createClient({ url: `${world.url}/graphql/` })
      .request(MeDocument)
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TallgrassError);
    expect(error).toMatchObject({ code: 'UNAUTHENTICATED', errors: [{ path: ['me'] }] });
    await expect(client.request('{ me {')).rejects.toMatchObject({ code: 'GRAPHQL_PARSE_FAILED' });

    const { throwBall } = await client.request(ThrowBallDocument, { ball: 'POKE' });
    expect(() => unwrap(throwBall)).toThrow(expect.objectContaining({ code: 'NOT_IN_BATTLE' }));
  });
});

describe('against a scripted server', () => {
  const failure = (extensions, path?) => JSON.stringify({ errors: [{ message: 'No.', path, extensions }] });

  /** Gives the listed answers, and then succeeds. */
  async function scripted(...answers: [status: number, body: string][]) {
    const received = [];
    const server = createServer(async (request, response) => {
      received.push({ at: performance.now(), body: Buffer.concat(await request.toArray()).toString() });
      const [status, body] = answers.shift() ?? [200, '{"data":{}}'];
      response.writeHead(status).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return {
      received,
      client: createClient({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }),
    };
  }

  test("a proxy's 502 and UNAVAILABLE are retried with the very same body", async () => {
    const { client, received } = await scripted(
      [502, '<h1>Bad gateway</h1>'],
      [200, failure({ code: 'UNAVAILABLE' })],
    );
    await client.request(MoveDocument, { direction: 'UP' });
    expect(received.map(({ body }) => body)).toEqual(Array(3).fill(received[0].body));
  });

  test('RATE_LIMITED is waited out, even without a key, since nothing ran', async () => {
    const { client, received } = await scripted([
      200,
      failure({ code: 'RATE_LIMITED', retryAfter: 1 }, ['createPlayer']),
    ]);
    await client.request(CreatePlayerDocument, { name: 'Patient' });
    expect(received[1].at - received[0].at).toBeGreaterThanOrEqual(1000);
  });

  const two =
    'mutation { a: createPlayer(name: "A") { __typename } b: createPlayer(name: "B") { __typename } }';
  const one = 'mutation { createPlayer(name: "A") { __typename } }';
  test.each([
    ['a wait longer than retryForMs', one, { code: 'RATE_LIMITED', retryAfter: 600 }, undefined],
    ['a limit met after a field without a key has run', two, { code: 'RATE_LIMITED', retryAfter: 1 }, ['b']],
    ['UNAVAILABLE without a key', one, { code: 'UNAVAILABLE' }, undefined],
    ['a fault in a resolver', '{ me { id } }', { code: 'INTERNAL_SERVER_ERROR' }, ['me']],
  ])('%s is thrown at once', async (_, document, extensions, path) => {
    const { client, received } = await scripted([200, failure(extensions, path)]);
    await expect(client.request(document)).rejects.toMatchObject(extensions);
    expect(received).toHaveLength(1);
  });

  test('a page that is not GraphQL is BAD_RESPONSE', async () => {
    const { client } = await scripted([200, '<h1>Hello</h1>']);
    await expect(client.request(MeDocument)).rejects.toMatchObject({ code: 'BAD_RESPONSE' });
  });
});

test('a bad url or token is refused when it is given', () => {
  expect(() => createClient({ url: 'localhost:4000' })).toThrow('url must start with http://');
  expect(() => createClient({ url: 'http://127.0.0.1', token: 'Bearer x' })).toThrow('token must be');
});

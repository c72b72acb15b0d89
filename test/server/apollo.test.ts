import { createHash } from 'node:crypto';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { BatchHttpLink } from '@apollo/client/link/batch-http';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { expect, test } from 'vitest';
import { limits } from '../../src/server/limits/limits.ts';
import { onStore } from '../support/world.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const hashed = (query) => ({ persistedQuery: { version: 1, sha256Hash: sha256(query) } });
const codesOf = (results) => results.map(({ errors }) => errors?.[0].extensions.code);

async function send(api, body) {
  const response = await api.post('', {}, { body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

/** Apollo Client, and each request that it makes. */
function apollo(api, makeLink) {
  const requests = [];
  const options = {
    uri: `${api.url}/graphql`,
    headers: api.headers,
    fetch(url, init) {
      requests.push({ method: init.method, text: decodeURIComponent(url) + (init.body ?? '') });
      return fetch(url, init);
    },
  };
  const client = new ApolloClient({ link: makeLink(options), cache: new InMemoryCache() });
  const query = async (text) => (await client.query({ query: gql(text), fetchPolicy: 'no-cache' })).data;
  return { query, requests };
}

for (const [title, plugins] of Object.entries({ 'no plugin': [], 'a plugin': [{}] })) {
  onStore('embedded', `Apollo Client, with ${title}`, { plugins }, (world) => {
    test.each(['POST', 'GET'])('sends the text of a query once, and then its hash by %s', async (method) => {
      const player = await world.newPlayer({ name: 'Ann' });
      const { query, requests } = apollo(player, (options) =>
        new PersistedQueryLink({ sha256, useGETForHashedQueries: method === 'GET' }).concat(
          new HttpLink(options),
        ),
      );
      for (let run = 0; run < 3; run++) {
        expect(await query(`query By${method} { me { name } }`)).toMatchObject({ me: { name: 'Ann' } });
      }
      expect(requests.map((request) => [request.method, request.text.includes('me {')])).toEqual([
        [method, false],
        ['POST', true],
        [method, false],
        [method, false],
      ]);
    });

    test('sends several operations in one request, of which one may fail', async () => {
      const { query, requests } = apollo(world.api, (options) =>
        new PersistedQueryLink({ sha256 }).concat(new BatchHttpLink(options)),
      );
      const texts = ['{ species(number: 1) { name } }', '{ me { id } }', '{ species(number: 4) { name } }'];
      for (const made of [2, 3]) {
        expect(await Promise.allSettled(texts.map(query))).toMatchObject([
          { value: { species: { name: 'Bulbasaur' } } },
          { reason: { errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] } },
          { value: { species: { name: 'Charmander' } } },
        ]);
        expect(requests).toHaveLength(made);
      }
    });

    test("a hash cannot be given another query's text", async () => {
      const extensions = hashed('{ shop { price } }');
      expect(await send(world.api, { query: '{ __typename }', extensions })).toMatchObject({
        status: 400,
        body: { errors: [{ message: expect.stringContaining('sha256Hash') }] },
      });
      expect(codesOf([(await send(world.api, { extensions })).body])).toEqual(['PERSISTED_QUERY_NOT_FOUND']);
    });

    test('a query runs whatever other kind of id it carries', async () => {
      const extensions = { persistedQuery: { version: 1, sha256Hash: 'mine' } };
      expect((await send(world.api, { query: '{ __typename }', extensions })).body.data).toBeDefined();
    });

    test('a subscription is no smaller for being persisted', async () => {
      const query = 'subscription { worldStats { players } }'.padEnd(limits.subscriptionBytes + 1);
      await send(world.api, { query, extensions: hashed(query) });
      const { body } = await send(world.api, { extensions: hashed(query) });
      expect(body.errors[0].extensions.limit).toBe('subscriptionBytes');
    });

    test('a persisted mutation does not run by GET', async () => {
      const player = await world.newPlayer();
      const query = 'mutation { move(direction: UP) { __typename } }';
      await send(player, { query, extensions: hashed(query) });
      const url = `${world.url}/graphql?extensions=${JSON.stringify(hashed(query))}`;
      expect((await fetch(url, { headers: player.headers })).status).toBe(405);
    });

    test("a batch's mutations run in order", async () => {
      const player = await world.newPlayer();
      const names = Array.from({ length: limits.batch }, (_, index) => `Name ${index}`);
      await send(
        player,
        names.map((name) => ({ query: `mutation { updatePlayer(name: "${name}") { __typename } }` })),
      );
      const feed = player.subscribe(
        'subscription { playerEvents(after: 0) { ... on PlayerUpdated { playerName } } }',
      );
      expect((await feed.take(names.length)).map(({ playerName }) => playerName)).toEqual(names);
      feed.close();
    });

    test('a batch is bounded in length and in cost, and holds no subscription', async () => {
      const player = await world.newPlayer();
      const many = (length, query) => send(player, Array(length).fill({ query }));
      expect(await many(limits.batch + 1, '{ __typename }')).toMatchObject({
        status: 413,
        body: { errors: [{ extensions: { limit: 'batch', max: limits.batch } }] },
      });
      expect((await many(0, '')).status).toBe(400);
      const { body } = await many(4, '{ me { exportGoals(format: JSON) } }');
      expect(body.map(({ errors }) => errors?.[0].extensions.limit)).toEqual([
        undefined,
        undefined,
        undefined,
        'cost',
      ]);
      const mixed = [{ query: 'subscription { worldStats { players } }' }, null, { query: '{ __typename }' }];
      expect(codesOf((await send(player, mixed)).body)).toEqual(['BAD_USER_INPUT', 'BAD_REQUEST', undefined]);
    });
  });
}

onStore('embedded', 'persisted queries', {}, (world) => {
  test('are forgotten, oldest first, when they fill their room', async () => {
    const queries = Array.from({ length: 50 }, (_, index) => `{ __typename } # ${index}`.padEnd(90_000));
    for (const query of queries) await send(world.api, { query, extensions: hashed(query) });
    const { body } = await send(
      world.api,
      [queries[0], queries[49]].map((query) => ({ extensions: hashed(query) })),
    );
    expect(codesOf(body)).toEqual(['PERSISTED_QUERY_NOT_FOUND', undefined]);
  });

  test('can be switched off, and Apollo then sends the text', async () => {
    await world.restart({ PERSISTED_QUERIES: 'off' });
    const { query, requests } = apollo(world.api, (options) =>
      new PersistedQueryLink({ sha256 }).concat(new HttpLink(options)),
    );
    for (let run = 0; run < 2; run++) expect((await query('{ shop { price } }')).shop).not.toEqual([]);
    expect(requests.map(({ text }) => text.includes('shop {'))).toEqual([false, true, true]);
  });
});

for (const limit of ['LIMIT_REQUESTS_PER_ADDRESS', 'LIMIT_REQUESTS_PER_PLAYER']) {
  onStore('embedded', 'a batch', { env: { RATE_LIMIT: 'on', [limit]: '5' } }, (world) => {
    test(`counts each operation against ${limit}`, async () => {
      const player = await world.newPlayer();
      const { body } = await send(player, Array(8).fill({ query: '{ me { id } }' }));
      // Making the player was one request of the address's.
      const allowed = limit.endsWith('ADDRESS') ? 4 : 5;
      expect(codesOf(body)).toEqual([
        ...Array(allowed).fill(undefined),
        ...Array(8 - allowed).fill('RATE_LIMITED'),
      ]);
    });
  });
}

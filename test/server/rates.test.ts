import { expect, test } from 'vitest';
import { CreatePlayerDocument, PlayerEventsDocument } from '../../src/client/generated.ts';
import { addressOf } from '../../src/server/limits/client-address.ts';
import { textOf } from '../support/api.ts';
import { rawRequest } from '../support/raw-http.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onStore } from '../support/world.ts';

const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const limited = (env) => ({ env: { RATE_LIMIT: 'on', ...env } });

onStore(
  'embedded',
  'behind one trusted proxy',
  limited({ TRUST_PROXY: '1', LIMIT_REQUESTS_PER_ADDRESS: '5', LIMIT_NEW_PLAYERS_PER_ADDRESS: '2' }),
  (world) => {
    test('an address past its rate is told when to retry, and others do not notice', async () => {
      const ask = (address) => world.api.post('{ __typename }', {}, from(address));
      for (let count = 0; count < 5; count++)
        expect((await ask(`198.51.100.${count}, 192.0.2.1`)).status).toBe(200);
      const refused = await ask('192.0.2.1');
      const { errors } = await refused.json();
      expect([refused.status, errors[0].extensions.code]).toEqual([429, 'RATE_LIMITED']);
      expect(refused.headers.get('retry-after')).toBe(String(errors[0].extensions.retryAfter));
      expect((await ask('192.0.2.2')).status).toBe(200);
    });

    test('operations on a socket count against the same rate', async () => {
      const socket = await openSocket(world.api, from('192.0.2.3'));
      for (const id of '12345') socket.subscribe(id, '{ __typename }');
      await expect
        .poll(() => socket.messages.find(({ type }) => type === 'error'))
        .toMatchObject({ id: '5', payload: [{ extensions: { code: 'RATE_LIMITED' } }] });
    });

    test('new players are limited by address', async () => {
      const create = async (address) =>
        (await (await world.api.post(CreatePlayerDocument, { name: 'New' }, from(address))).json())
          .errors?.[0].extensions.code;
      expect([
        await create('192.0.2.4'),
        await create('192.0.2.4'),
        await create('192.0.2.4'),
        await create('192.0.2.5'),
      ]).toEqual([undefined, undefined, 'RATE_LIMITED', undefined]);
    });
  },
);

onStore(
  'embedded',
  'sockets',
  limited({ LIMIT_SOCKETS_PER_ADDRESS: '2', LIMIT_OPERATIONS_PER_SOCKET: '3' }),
  (world) => {
    const refused = (transport) =>
      world.metric(
        `tallgrass_operations_total{transport="${transport}",field="none",outcome="RATE_LIMITED"}`,
      );

    test('WebSockets and event streams share one limit, which a forged address does not lift', async () => {
      const player = await world.newPlayer();
      const socket = await openSocket(player);
      const stream = player.subscribe(PlayerEventsDocument, {}, 'sse');
      await expect.poll(() => world.metric('tallgrass_sockets{transport="sse"}')).toBe(1);
      await expect(openSocket(player, from('192.0.2.9'))).rejects.toThrow('429');
      expect(await player.subscribe(PlayerEventsDocument, {}, 'sse').ended).toMatchObject([
        { extensions: { code: 'RATE_LIMITED', retryAfter: 5 } },
      ]);
      expect([await refused('ws'), await refused('http')]).toEqual([1, 1]);
      stream.close();
      socket.ws.close();
      await expect.poll(() => world.metric('tallgrass_sockets{transport="sse"}')).toBe(0);
      await expect.poll(() => world.metric('tallgrass_sockets{transport="ws"}')).toBe(0);
    });

    test('the subscriptions of an address are limited by their size too', async () => {
      const { ws, subscribe, messages } = await openSocket(world.api);
      for (const id of '12')
        subscribe(id, 'subscription { worldEvents { id } }', { unused: 'x'.repeat(30_000) });
      await expect
        .poll(() => messages)
        .toMatchObject([{ id: '2', type: 'error', payload: [{ extensions: { code: 'RATE_LIMITED' } }] }]);
      ws.close();
      await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(0);
    });

    test('an operation too many fails alone, and there is room again when another ends', async () => {
      const { ws, subscribe, messages } = await openSocket(await world.newPlayer());
      const before = (await refused('ws')) || 0;
      for (const id of '1234') subscribe(id, textOf(PlayerEventsDocument));
      await expect
        .poll(() => messages)
        .toMatchObject([{ id: '4', type: 'error', payload: [{ extensions: { code: 'RATE_LIMITED' } }] }]);
      expect(await refused('ws')).toBe(before + 1);
      await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(3);
      ws.send(JSON.stringify({ id: '1', type: 'complete' }));
      await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(2);
      subscribe('5', '{ __typename }');
      await expect
        .poll(() => messages[1])
        .toEqual({ id: '5', type: 'next', payload: { data: { __typename: 'Query' } } });
    });
  },
);

onStore(
  'embedded',
  'with CORS_ORIGINS',
  { env: { CORS_ORIGINS: 'https://app.example, https://other.example/' } },
  (world) => {
    test('only those origins are let in, over HTTP and WebSocket', async () => {
      const allowed = async (origin, method) => {
        const headers = { origin, 'content-type': 'application/json' };
        const body = method === 'POST' ? '{"query":"{__typename}"}' : undefined;
        return (await rawRequest(`${world.url}/graphql`, { method, headers, body })).headers[
          'access-control-allow-origin'
        ];
      };
      for (const method of ['POST', 'OPTIONS']) {
        expect(await allowed('https://other.example', method)).toBe('https://other.example');
        expect(await allowed('https://stranger.example', method)).toBeUndefined();
      }
      await expect(openSocket(world.api, { origin: 'https://stranger.example' })).rejects.toThrow('403');
      for (const origin of ['https://app.example', world.url])
        (await openSocket(world.api, { origin })).ws.close();
    });
  },
);

test.each([
  ['::ffff:192.0.2.1', undefined, 0, '192.0.2.1'],
  ['2001:db8:0:1:a:b:c:d', undefined, 0, '2001:db8:0:1::/64'],
  ['127.0.0.1', '2001:DB8::5', 1, '2001:db8:0:0::/64'],
  ['127.0.0.1', '192.0.2.1, 192.0.2.2, 192.0.2.3', 2, '192.0.2.2'],
  ['127.0.0.1', 'unknown', 1, '127.0.0.1'],
  ['127.0.0.1', undefined, 1, '127.0.0.1'],
  ['fe80::1:2%eth0.5', undefined, 0, 'fe80:0:0:0::/64'],
])(
  'a request from %s, forwarded for %s through %i proxies, counts against %s',
  (remoteAddress, forwarded, proxies, address) => {
    expect(addressOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }, proxies)).toBe(
      address,
    );
  },
);

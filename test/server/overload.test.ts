import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createClient } from '../../src/client/index.ts';
import { builtIn, defineFeature } from '../../src/index.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onStore } from '../support/world.ts';

const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

let queue = Promise.resolve('');
const busy = defineFeature({
  name: 'busy',
  schema: (builder) =>
    builder.queryFields((t) => ({
      busy: t.string({ resolve: () => block(1) }),
      // As a store that answers one request at a time.
      queued: t.string({
        resolve() {
          queue = queue.then(() => sleep(1, 'done'));
          return queue;
        },
      }),
    })),
});
const options = {
  features: [...Object.values(builtIn), busy],
  env: {
    RATE_LIMIT: 'on',
    TRUST_PROXY: '1',
    LIMIT_REQUESTS_PER_ADDRESS: '1000000',
    LIMIT_OPERATIONS_PER_SOCKET: '10000',
  },
};
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

onStore('embedded', 'a node that is behind', options, (world) => {
  const shed = () => world.metric('tallgrass_shed_requests_total');

  test('after one long pause refuses nobody', async () => {
    const sockets = await Promise.all(
      Array.from({ length: 100 }, (_, index) => openSocket(world.api, from(`192.0.2.${index}`))),
    );
    for (const { subscribe } of sockets) for (const id of '1234') subscribe(id, '{ __typename }');

    block(2500);

    const answers = () =>
      sockets.flatMap(({ messages }) => messages).filter(({ type }) => type !== 'complete');
    await expect.poll(answers).toHaveLength(400);
    expect(answers().filter(({ type }) => type !== 'next')).toEqual([]);
    expect(await shed()).toBe(0);
    for (const { ws } of sockets) ws.close();
  });

  test('for long refuses the heaviest caller on any transport, serves the rest, and recovers', async () => {
    const player = await world.newPlayer();
    const heavy = from('198.51.100.1');
    const { ws, subscribe, messages } = await openSocket(world.api, heavy);
    let sent = 0;
    const send = () => subscribe(String(sent++), '{ busy }');
    const again = (data) => JSON.parse(data).type !== 'next' && send();
    ws.on('message', again);
    for (let count = 0; count < 400; count++) send();

    await expect
      .poll(() => messages.find(({ type }) => type === 'error')?.payload)
      .toEqual([
        {
          message: 'Too many requests for this server just now. Try again in 1 s.',
          extensions: { code: 'RATE_LIMITED', retryAfter: 1 },
        },
      ]);
    await expect
      .poll(async () => {
        const { status, headers } = await world.api.post('{ busy }', {}, heavy);
        return [status, headers.get('retry-after')];
      })
      .toEqual([429, '1']);
    for (let count = 0; count < 5; count++) expect(await player.errorCode('{ me { id } }')).toBeUndefined();
    for (const path of ['healthz', 'readyz']) expect((await fetch(`${world.url}/${path}`)).status).toBe(200);
    expect(await shed()).toBeGreaterThan(1);

    ws.off('message', again);
    await expect.poll(() => messages.filter(({ type }) => type !== 'next').length).toBe(sent);
    expect((await world.api.post('{ busy }', {}, heavy)).status).toBe(200);
    ws.close();
  });

  test('refuses too when the backlog would be in work that has begun', async () => {
    const { ws, subscribe, messages } = await openSocket(world.api, from('198.51.100.2'));
    let sent = 0;
    const send = () => subscribe(String(sent++), '{ queued }');
    ws.on('message', (data) => JSON.parse(data).type !== 'next' && send());
    for (let count = 0; count < 800; count++) send();
    await expect
      .poll(() => messages.find(({ type }) => type === 'error')?.payload[0].message)
      .toContain('this server');
    ws.terminate();
  });

  test('is waited out by the typed client, even for a mutation that has no key', async () => {
    const { ws, subscribe, messages } = await openSocket(world.api);
    let sent = 0;
    const send = () => subscribe(String(sent++), '{ busy }');
    ws.on('message', (data) => JSON.parse(data).type !== 'next' && send());
    for (let count = 0; count < 400; count++) send();
    await expect.poll(() => messages.some(({ type }) => type === 'error')).toBe(true);
    const create = 'mutation { createPlayer(name: "Patient") { __typename } }';

    const hasty = createClient({ url: world.url, retryForMs: 0 });
    await expect
      .poll(() => hasty.request(create).catch((error) => error))
      .toMatchObject({ code: 'RATE_LIMITED', retryAfter: 1 });
    const created = createClient({ url: world.url }).request(create);
    setTimeout(() => ws.terminate(), 300);

    expect(await created).toEqual({ createPlayer: { __typename: 'SessionSuccess' } });
  });
});

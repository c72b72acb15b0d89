import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtIn, defineFeature } from '../../src/index.ts';
import { jsonParts } from '../../src/kernel/json-pieces.ts';
import { JsonValues } from '../../src/server/limits/json.ts';
import { rawRequest } from '../support/raw-http.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onStore } from '../support/world.ts';

const MB = 1024 * 1024;
// Of an odd length, so that pieces end at every place in it.
const LINE = 'a "line"\\ of 草 😀\r\n'.padEnd(21, '.');
const fileOf = (megabytes) => LINE.repeat((megabytes * MB) / LINE.length);

const making = { now: 0, most: 0 };
const files = defineFeature({
  name: 'files',
  schema(builder) {
    builder.queryFields((t) => ({
      file: t.string({
        extensions: { cost: 30_000 },
        args: { megabytes: t.arg.int({ required: true }) },
        async resolve(_, { megabytes }) {
          making.most = Math.max(making.most, ++making.now);
          await new Promise((resolve) => setTimeout(resolve, 5));
          making.now--;
          return fileOf(megabytes);
        },
      }),
      broken: t.string({ nullable: true, resolve: () => Promise.reject(new Error('A secret.')) }),
    }));
  },
});
const features = [...Object.values(builtIn), files];

const TWICE = '{ a: file(megabytes: 2) b: file(megabytes: 2) }';
const text = fileOf(2);
const whole = JSON.stringify({ data: { a: text, b: text } });

const post = ({ url }, params, accept = 'application/json') =>
  rawRequest(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept },
    body: JSON.stringify(params),
  });

/** Runs `work`, and gives the length of the longest text that was made as JSON meanwhile. */
async function longestJson(work) {
  const stringify = vi.spyOn(JSON, 'stringify');
  onTestFinished(() => stringify.mockRestore());
  await work();
  return stringify.mock.results.reduce((most, { value }) => Math.max(most, value?.length ?? 0), 0);
}

for (const [title, plugins] of [
  ['a large result', []],
  ['a large result, with a plugin', [{}]],
]) {
  onStore('embedded', title, { features, plugins }, (world) => {
    test.each(
      [
        ['JSON', { query: TWICE }, 'application/json', whole],
        [
          'a batch',
          [{ query: '{ __typename }' }, { query: TWICE }],
          '*/*',
          `[{"data":{"__typename":"Query"}},${whole}]`,
        ],
        [
          'an event',
          { query: TWICE },
          'text/event-stream',
          `:\n\nevent: next\ndata: ${whole}\n\nevent: complete\nid: end\ndata:\n\n`,
        ],
        [
          'a part',
          { query: TWICE },
          'multipart/mixed',
          `\r\n---\r\nContent-Type: application/json; charset=utf-8\r\n\r\n${whole}\r\n-----\r\n`,
        ],
      ].map(([name, ...rest]) => ({ name, rest })),
    )('leaves as $name, whole, and is never one text', async ({ rest: [params, accept, expected] }) => {
      const longest = await longestJson(async () => {
        const { status, text: got } = await post(world, params, accept);
        expect([status, got.slice(0, 200), got.slice(-200), got === expected]).toEqual([
          200,
          expected.slice(0, 200),
          expected.slice(-200),
          true,
        ]);
      });
      expect(longest).toBeLessThan(MB / 4);
    });

    test('leaves a socket whole, with other answers before or after it', async () => {
      const { subscribe, messages, ws } = await openSocket(world.api);
      const longest = await longestJson(async () => {
        for (const id of 'ab') subscribe(id, TWICE);
        let small = 0;
        while (messages.filter(({ id, type }) => type === 'complete' && 'ab'.includes(id)).length < 2) {
          subscribe(String(small++), '{ __typename }');
          await once(ws, 'message');
        }
        await expect.poll(() => messages.length).toBe(2 * (small + 2));
      });
      const large = messages.filter(({ payload }) => payload?.data.a === text && payload.data.b === text);
      expect(large.map(({ id }) => id)).toEqual(['a', 'b']);
      expect(longest).toBeLessThan(MB / 4);
      ws.close();
    });

    test('keeps its errors, masked', async () => {
      const { data, errors } = await world.api.raw('{ file(megabytes: 2) broken }');
      expect([data.file === text, data.broken]).toEqual([true, null]);
      expect(errors).toMatchObject([
        { path: ['broken'], message: expect.stringContaining('Unexpected error') },
      ]);
      expect(Object.keys(errors[0].extensions)).toEqual(['code', 'requestId']);
    });

    const HOARD = '{ file(megabytes: 50) }';
    const hoarders = {
      async HTTP(player) {
        const headers = { ...player.headers, 'content-type': 'application/json' };
        const asked = request(`${world.url}/graphql`, { method: 'POST', headers }).on('error', () => {});
        await once(asked.end(JSON.stringify({ query: HOARD })), 'response');
        return () => asked.destroy();
      },
      async 'a socket'(player) {
        const { ws, subscribe } = await openSocket(player);
        subscribe('1', HOARD);
        await once(ws._socket, 'data');
        ws.pause();
        return () => ws.terminate();
      },
      async 'a request behind another'({ token }) {
        const socket = connect(Number(new URL(world.url).port), '127.0.0.1').on('error', () => {});
        for (const query of ['{ file(megabytes: 12) }', HOARD]) {
          const body = JSON.stringify({ query });
          const head = `Host: localhost\r\nAuthorization: Bearer ${token}\r\nContent-Type: application/json`;
          socket.write(`POST /graphql HTTP/1.1\r\n${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
        }
        await once(socket, 'readable');
        return () => socket.destroy();
      },
    };

    test.each(Object.keys(hoarders))('holds its room until a slow reader of %s leaves', async (name) => {
      const [slow, other] = [await world.newPlayer(), await world.newPlayer()];
      const status = async (player) => {
        const response = await player.post('{ file(megabytes: 20) }');
        await response.body.cancel();
        return response.status;
      };
      const leave = await hoarders[name](slow);

      expect(await status(slow)).toBe(429);
      expect((await other.get('{ file(megabytes: 2) }')) === text).toBe(true);

      leave();
      await expect.poll(() => status(slow)).toBe(200);
    });
  });
}

onStore('embedded', 'files', { features, env: { RATE_LIMIT: 'on' } }, (world) => {
  test('are made two at a time, and all who asked get theirs', async () => {
    const players = await Promise.all(Array.from({ length: 10 }, () => world.newPlayer()));
    making.most = 0;
    const got = await Promise.all(players.map((player) => player.get('{ file(megabytes: 2) }')));
    expect(got.map((file) => file === text)).toEqual(Array(10).fill(true));
    expect(making.most).toBeLessThanOrEqual(2);
  });

  test('are charged afterwards, which slows the next file and not the game', async () => {
    const player = await world.newPlayer();
    const response = await player.post('{ me { id } a: file(megabytes: 40) b: file(megabytes: 40) }');
    await response.body.cancel();
    expect(response.status).toBe(200);
    const { errors } = await player.raw('{ file(megabytes: 0) }');
    expect(errors).toMatchObject([
      { message: expect.stringContaining('large requests and results for this player') },
    ]);
    expect(await player.errorCode('{ me { id } }')).toBeUndefined();
  });
});

test('the parts of any value add up to its JSON', () => {
  fc.assert(
    fc.property(fc.anything({ withDate: true, withNullPrototype: true, stringUnit: 'binary' }), (value) => {
      const large = { value, list: [value, LINE.repeat(200), undefined], gone: undefined };
      expect([...jsonParts(large)].join('')).toBe(JSON.stringify(large));
    }),
  );
});

test('JSON values are counted alike wherever a chunk ends', () => {
  const json = Buffer.from(JSON.stringify(['\\', '",'.repeat(3), ...Array(9998).fill(0)]));
  for (let cut = 0; cut < 20; cut++) {
    const values = new JsonValues();
    for (const chunk of [json.subarray(0, cut), json.subarray(cut)]) values.add(chunk);
    expect(() => values.add(Buffer.from(','))).toThrow('JSON values');
  }
});

import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtIn, defineFeature } from '../../src/index.ts';
import { rawRequest } from '../support/raw-http.ts';
import { openSocket } from '../support/raw-socket.ts';
import { until } from '../support/redis.ts';
import { onStore } from '../support/world.ts';
import { addLongGoals, DESCRIPTIONS } from './long-goals.ts';

const texts = defineFeature({
  name: 'texts',
  schema(builder) {
    const field = (t, cost) =>
      t.stringList({
        extensions: { cost },
        args: { kB: t.arg.int({ required: true }) },
        resolve: (_, { kB }) => Array(Math.ceil(kB / 50)).fill('x'.repeat(50 * 1024)),
      });
    builder.queryFields((t) => ({ file: field(t, 30_000), text: field(t, 1) }));
    const Note = builder
      .objectRef('Note')
      .implement({ fields: (t) => ({ id: t.int({ resolve: () => 1 }) }) });
    builder.mutationFields((t) => ({
      makeFile: field(t, 30_000),
      // As a move in a duel: its result could be large, and is not.
      act: t.field({ type: [Note], extensions: { listSize: 800 }, resolve: () => [{}] }),
    }));
    builder.subscriptionField('text', (t) =>
      t.string({
        async *subscribe() {
          for (;;) yield 'x'.repeat(8 * 1024 * 1024);
        },
        resolve: (text) => text,
      }),
    );
  },
});
const options = { features: [...Object.values(builtIn), texts], env: { TRUST_PROXY: '1' } };
/** With allowances that no test here can spend. */
const limited = {
  ...options.env,
  RATE_LIMIT: 'on',
  LIMIT_REQUESTS_PER_ADDRESS: '1000000',
  LIMIT_REQUESTS_PER_PLAYER: '1000000',
};

let addresses = 0;

/** Callers at a new address. The fields need no token, so any word tells them apart. */
function school({ url }) {
  const address = `192.0.2.${++addresses}`;
  return (name) => {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': address, authorization: name };
    const post = (query) => ({ method: 'POST', headers, body: JSON.stringify({ query }) });
    return {
      status: async (query) => (await rawRequest(`${url}/graphql`, post(query))).status,

      /** Resolves when the answer begins, and reads no more of it. */
      async overHttp(query, accept = '*/*') {
        const asked = request(`${url}/graphql`, { method: 'POST', headers: { ...headers, accept } });
        onTestFinished(() => void asked.destroy());
        await once(asked.on('error', () => {}).end(post(query).body), 'response');
      },

      /** Likewise, with each request behind the last on one connection. */
      async inLine(...queries) {
        const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
        onTestFinished(() => void socket.destroy());
        const head = Object.entries(headers).map((header) => `${header.join(': ')}\r\n`);
        const start = `POST /graphql HTTP/1.1\r\nHost: localhost\r\n${head.join('')}`;
        const bodies = queries.map((query) => post(query).body);
        socket.write(bodies.map((body) => `${start}Content-Length: ${body.length}\r\n\r\n${body}`).join(''));
        await once(socket, 'readable');
      },

      async overSocket(...queries) {
        const { ws, subscribe } = await openSocket({ url, headers }, { headers });
        onTestFinished(() => ws.terminate());
        for (const [id, query] of queries.entries()) subscribe(String(id), query);
        await once(ws._socket, 'data');
        ws.pause();
      },
    };
  };
}

/** The server's patience then runs out only when the test says so. */
function stopTimeouts() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

for (const [title, plugins] of [
  ['a client that stops reading', []],
  ['a client that stops reading, with a plugin', [{}]],
]) {
  onStore('embedded', title, { ...options, env: limited, plugins }, (world) => {
    const cutOff = async () => {
      const { text } = await rawRequest(`${world.url}/metrics`, { agent: false });
      return Number(/^tallgrass_slow_readers_total (\d+)/m.exec(text)[1]);
    };

    // All of a token's room.
    const HOARD = '{ file(kB: 65536) }';
    test.each([
      ['over HTTP', (caller) => caller.overHttp(HOARD)],
      ['as an event', (caller) => caller.overHttp(HOARD, 'text/event-stream')],
      ['on a socket', (caller) => caller.overSocket(HOARD)],
      [
        'behind a subscription',
        (caller) => caller.inLine('subscription { worldStats { __typename } }', HOARD),
      ],
    ])('a large result %s is cut off, and its room is freed', async (_, hoard) => {
      const caller = school(world)('slow');
      const before = await cutOff();
      stopTimeouts();
      await hoard(caller);
      expect(await caller.status('{ file(kB: 300) }')).toBe(429);

      await until('it is cut off', async () => {
        vi.advanceTimersByTime(60_000);
        return (await cutOff()) > before;
      });

      await until('there is room', async () => (await caller.status('{ file(kB: 300) }')) === 200);
      expect(await cutOff()).toBe(before + 1);
    });

    test.each(['application/json', 'multipart/mixed'])(
      'an unmeasured result as %s is cut off',
      async (accept) => {
        const before = await cutOff();
        stopTimeouts();
        await school(world)('slow').overHttp('{ text(kB: 40000) }', accept);
        expect(await cutOff()).toBe(before);

        await until('it is cut off', async () => {
          vi.advanceTimersByTime(1_000_000);
          return (await cutOff()) > before;
        });
      },
    );

    // Each is too small to take room.
    const MANY = Array(100).fill('{ text(kB: 250) }');
    test.each([
      ['answers over HTTP', 3, (caller) => caller.inLine(...MANY)],
      ['answers on sockets', 3, (caller) => caller.overSocket(...MANY)],
      ['events', 8, (caller) => caller.overHttp('subscription { text }')],
    ])('many %s is cut off as soon as they pile up', async (_, connections, hoard) => {
      const before = await cutOff();
      stopTimeouts();
      const caller = school(world)('slow');
      for (let count = 0; count < connections; count++) await hoard(caller);

      await until('it is cut off', async () => (await cutOff()) > before);
      expect(await caller.status('{ text(kB: 250) }')).toBe(200);
    });
  });
}

onStore('embedded', 'a client that holds more than its share of results', options, (world) => {
  test('leaves the rest to its classmates and to other addresses', async () => {
    const [ours, theirs] = [school(world), school(world)];
    await ours('greedy').overHttp('{ file(kB: 100000) }');

    const others = [ours('greedy'), ours('classmate'), theirs('stranger')];
    const statuses = await Promise.all(others.map((caller) => caller.status('{ file(kB: 300) }')));

    expect(statuses).toEqual([429, 200, 200]);
  });

  test('is refused a large result however little its query costs', async () => {
    const player = await world.newPlayer();
    await addLongGoals(player);
    const response = await player.post('{ file(kB: 65536) }');

    expect(await player.errorCode(DESCRIPTIONS)).toBe('RATE_LIMITED');
    await response.body.cancel();
    await expect.poll(() => player.errorCode(DESCRIPTIONS)).toBeUndefined();
  });

  test("holds up its own moves, and not its classmates'", async () => {
    const ours = school(world);
    await ours('first').overHttp('{ file(kB: 65536) }');
    await ours('second').overHttp('mutation { makeFile(kB: 16384) }');
    const answered = vi.fn();
    ours('first')
      .status('mutation { act { id } }')
      .then(answered, () => {});
    await ours('third').status('{ __typename }');

    expect(await ours('third').status('mutation { act { id } }')).toBe(200);
    expect(answered).not.toHaveBeenCalled();
  });

  test('keeps nobody from making an export while its own wait for room', async () => {
    const [ours, theirs] = [school(world), school(world)];
    await ours('first').overHttp('{ file(kB: 65536) }');
    await ours('second').overHttp('mutation { makeFile(kB: 16384) }');
    const answered = [];
    for (const name of ['first', 'second'])
      void ours(name)
        .status('mutation { makeFile(kB: 1) }')
        .then(
          () => answered.push(name),
          () => {},
        );
    await ours('third').status('{ __typename }');

    expect(await theirs('stranger').status('{ file(kB: 300) }')).toBe(200);
    expect(answered).toEqual([]);
  });
});

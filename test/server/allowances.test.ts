import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtIn, defineFeature } from '../../src/index.ts';
import { Api } from '../support/api.ts';
import { rawRequest } from '../support/raw-http.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onStore } from '../support/world.ts';
import { addLongGoals, DESCRIPTIONS } from './long-goals.ts';

const MB = 1024 * 1024;
const ME = '{ me { id } }';
const NAME = 'mutation($name: String!) { updatePlayer(name: $name) { ... on GameError { code } } }';
const LIMITED = { code: 'RATE_LIMITED', retryAfter: expect.any(Number) };

let runs = 0;
let skippedMs = 0;
const work = defineFeature({
  name: 'work',
  schema(builder) {
    builder.queryFields((t) => ({
      dear: t.int({ extensions: { cost: 9000 }, resolve: () => ++runs }),
      file: t.string({ extensions: { cost: 30_000 }, resolve: () => 'x'.repeat(60 * MB) }),
      slow: t.int({ resolve: () => (skippedMs += 500) }),
    }));
    async function* subscribe() {
      yield* Array(60).fill({});
    }
    builder.subscriptionFields((t) => ({
      slow: t.int({ subscribe, resolve: () => (skippedMs += 500) }),
      dear: t.int({ extensions: { cost: 90_000 }, subscribe, resolve: () => 1 }),
      dearLater: t.int({ extensions: { cost: 90_000 }, subscribe, resolve: async () => 1 }),
    }));
    builder.mutationField('write', (t) =>
      t.stringList({ extensions: { cost: 3000 }, resolve: () => Array(64).fill('x'.repeat(MB)) }),
    );
  },
});
const features = [...Object.values(builtIn), work];
const DEAR = `{ ${Array.from({ length: 11 }, (_, index) => `a${index}: dear`).join(' ')} }`;

/** A client at an address, which the server takes from the header. */
class At extends Api {
  address: string;

  constructor(url, address, token?) {
    super(url, token);
    this.address = address;
  }

  get headers() {
    return { ...super.headers, 'x-forwarded-for': this.address };
  }

  async pupil() {
    return new At(this.url, this.address, (await this.newPlayer()).token);
  }

  postText(body) {
    const headers = { ...this.headers, 'content-type': 'application/json' };
    return rawRequest(`${this.url}/graphql`, { method: 'POST', headers, body });
  }
}

let addresses = 0;
const school = ({ url }) => new At(url, `192.0.2.${++addresses}`);

/** Each resolves to the errors of one operation. */
const transports = {
  http: async (api, query) => (await api.raw(query)).errors,
  batch: async (api, query) =>
    [JSON.parse((await api.postText(JSON.stringify([{ query }]))).text)].flat()[0].errors,
  sse: (api, query) => api.subscribe(query, {}, 'sse').ended,
  async ws(api, query) {
    const { ws, subscribe, messages } = await openSocket(api, { headers: api.headers });
    subscribe('1', query);
    await once(ws, 'message');
    ws.close();
    return messages[0].type === 'error' ? messages[0].payload : undefined;
  },
};

async function untilRefused(attempt) {
  for (let served = 0; served < 150; served++) {
    const errors = await attempt();
    if (errors) return { served, refusal: errors[0].extensions };
  }
  throw new Error('It was never refused.');
}

/** Makes `slow` seem to hold the event loop for half a second. */
function skipTime() {
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + skippedMs);
  onTestFinished(() => clock.mockRestore());
}

const env = { RATE_LIMIT: 'on', TRUST_PROXY: '1' };

for (const [title, plugins] of [
  ['allowances', []],
  ['allowances, with a plugin', [{}]],
]) {
  onStore('embedded', title, { env, features, plugins }, (world) => {
    test.each(Object.keys(transports))(
      'over %s, cost is charged before the work, to its player alone',
      async (name) => {
        const strangers = school(world);
        const [greedy, classmate] = [await strangers.pupil(), await strangers.pupil()];
        await greedy.get(ME);
        runs = 0;

        const { served, refusal } = await untilRefused(() => transports[name](greedy, DEAR));

        expect(refusal).toEqual(LIMITED);
        expect(served).toBeGreaterThan(20);
        expect(runs).toBe(served * 11);
        expect(await transports[name](greedy, ME)).toBeUndefined();
        expect(await transports[name](classmate, DEAR)).toBeUndefined();
      },
    );

    test("a forged token spends what strangers may, and not its player's allowance", async () => {
      const strangers = school(world);
      const [known, unseen] = [await strangers.pupil(), await strangers.pupil()];
      await known.get(ME);
      const forger = new At(world.url, strangers.address, `${known.token.slice(0, -4)}zzzz`);

      await untilRefused(() => transports.http(forger, DEAR));

      for (const player of [known, unseen]) {
        for (let count = 0; count < 10; count++) expect(await player.errorCode(DEAR)).toBeUndefined();
      }
      expect((await untilRefused(() => transports.http(strangers, DEAR))).served).toBeLessThan(20);
    });
  });
}

onStore('embedded', 'one address', { env, features }, (world) => {
  test('large bodies are refused unread once malformed ones have spent the allowance', async () => {
    const strangers = school(world);
    const [greedy, classmate] = [await strangers.pupil(), await strangers.pupil()];
    for (const size of [30, 33])
      expect((await greedy.postText(Buffer.alloc(size * MB, 'x'))).status).toBe(400);

    const headers = { ...greedy.headers, 'content-length': 16 * MB };
    const begun = request(`${world.url}/graphql`, { method: 'POST', headers }).on('error', () => {});
    begun.write(Buffer.alloc(64 * 1024));
    const [response] = await once(begun, 'response');
    expect([response.statusCode, Number(response.headers['retry-after']) > 1]).toEqual([429, true]);
    begun.destroy();
    const socket = await openSocket(greedy, { headers: greedy.headers });
    socket.subscribe('1', NAME, { name: 'x'.repeat(MB / 2) });
    expect(await socket.closed).toEqual({ code: 1013, reason: expect.stringContaining('Try again in') });

    expect(await greedy.errorCode(ME)).toBeUndefined();
    expect(await classmate.get(NAME, { name: 'x'.repeat(2 * MB) })).toEqual({ code: 'INVALID_INPUT' });
  });

  test('large results need the allowance however little their query costs', async () => {
    const strangers = school(world);
    const player = await strangers.pupil();
    await addLongGoals(player);
    expect(await player.errorCode(DESCRIPTIONS)).toBeUndefined();
    await (await player.post('{ file }')).body.cancel();

    expect((await player.raw(DESCRIPTIONS)).errors).toMatchObject([
      { message: expect.stringContaining('large requests and results for this player') },
    ]);
    expect(await player.errorCode(ME)).toBeUndefined();
  });

  test("results that cannot be refused do not run up a debt for their player's classmates", async () => {
    const strangers = school(world);
    const [greedy, classmate] = [await strangers.pupil(), await strangers.pupil()];
    await greedy.get(ME);
    for (let count = 0; count < 10; count++) await (await greedy.post('mutation { write }')).body.cancel();

    const name = 'x'.repeat(MB / 2);
    expect(await greedy.errorCode(NAME, { name })).toBe('RATE_LIMITED');
    expect(await classmate.get(NAME, { name })).toEqual({ code: 'INVALID_INPUT' });
  });

  test('a class of 30 can each send 3 MB at once', async () => {
    const strangers = school(world);
    const pupils = await Promise.all(Array.from({ length: 30 }, () => strangers.pupil()));
    const body = Buffer.from(JSON.stringify({ query: ME, variables: { unused: 'x'.repeat(3 * MB) } }));
    const answers = await Promise.all(pupils.map((pupil) => pupil.postText(body)));
    expect(answers.map(({ status }) => status)).toEqual(Array(30).fill(200));
  });
});

for (const [title, plugins] of [
  ['time', []],
  ['time, with a plugin', [{}]],
  ['time, with a plugin that waits', [{ onExecute: async () => {} }]],
]) {
  onStore('embedded', title, { env, features, plugins }, (world) => {
    test('an operation that turns out to hold the node up is charged afterwards', async () => {
      skipTime();
      const strangers = school(world);
      const player = await strangers.pupil();
      expect((await untilRefused(() => transports.http(strangers, '{ slow }'))).refusal).toEqual(LIMITED);
      expect(await player.errorCode(ME)).toBeUndefined();
    });

    test.each(['{ slow }', '{ slow dear }'])('many of %s at once stop when it is spent', async (query) => {
      skipTime();
      const strangers = school(world);
      const [greedy, classmate] = [await strangers.pupil(), await strangers.pupil()];
      await greedy.get(ME);
      const { ws, subscribe, messages } = await openSocket(greedy, { headers: greedy.headers });
      const answers = () => messages.filter(({ type }) => type !== 'complete');

      for (let id = 0; id < 60; id++) subscribe(String(id), query);

      await expect.poll(answers).toHaveLength(60);
      expect(answers().filter(({ type }) => type === 'next').length).toBeLessThan(20);
      expect(await classmate.errorCode(ME)).toBeUndefined();
      ws.close();
    });

    test('one batch is not refused for the time that it takes itself', async () => {
      skipTime();
      const { text } = await school(world).postText(JSON.stringify(Array(25).fill({ query: '{ slow }' })));
      expect(JSON.parse(text)).toEqual(Array(25).fill({ data: { slow: expect.any(Number) } }));
    });

    test('events that cost much and take no time are not held up', async () => {
      const feed = (await school(world).pupil()).subscribe('subscription { dear }');
      expect(await feed.take(60)).toHaveLength(60);
    });

    test.each([
      ['slow', 'ws'],
      ['slow', 'sse'],
      ['dearLater', 'ws'],
    ])('%s events over %s wait for it, and leave enough for requests', async (field, transport) => {
      skipTime();
      const strangers = school(world);
      const [greedy, classmate] = [await strangers.pupil(), await strangers.pupil()];
      await greedy.get(ME);

      const feed = greedy.subscribe(`subscription { ${field} }`, {}, transport);

      await feed.take(4);
      for (let count = 0; count < 10; count++) expect(await greedy.errorCode(ME)).toBeUndefined();
      expect(await classmate.errorCode(ME)).toBeUndefined();
      const { length } = feed.events;
      expect(length).toBeLessThan(20);
      skippedMs += 60_000;
      await feed.take(length + 1);
      feed.close();
    });
  });
}

const few = { ...env, LIMIT_REQUESTS_PER_ADDRESS: '20', LIMIT_REQUESTS_PER_PLAYER: '4' };

onStore('embedded', 'the count of an address', { env: few }, (world) => {
  test.each([
    ['malformed JSON', { method: 'POST', body: '{"query":' }],
    ['too many JSON values', { method: 'POST', body: JSON.stringify(Array(10_001).fill(0)) }],
    ['an empty batch', { method: 'POST', body: '[]' }],
    ['another method', { method: 'PUT' }],
    ['a preflight', { method: 'OPTIONS' }],
  ])('takes in %s', async (_, options) => {
    const api = school(world);
    const headers = { ...api.headers, 'content-type': 'application/json' };
    const send = () => rawRequest(`${world.url}/graphql`, { ...options, headers });
    expect((await Promise.all(Array.from({ length: 20 }, send))).map(({ status }) => status)).not.toContain(
      429,
    );
    expect(await api.errorCode('{ __typename }')).toBe('RATE_LIMITED');
    expect((await send()).status).toBe(options.method === 'OPTIONS' ? 204 : 429);
  });

  test("takes in a socket's pings", async () => {
    const api = school(world);
    const { ws, messages } = await openSocket(api, { headers: api.headers });
    for (let count = 0; count < 19; count++) ws.send('{"type":"ping"}');
    await expect.poll(() => messages).toHaveLength(19);
    expect(await api.errorCode('{ __typename }')).toBe('RATE_LIMITED');
    ws.close();
  });

  test.each(['a pupil', 'a stranger'])('cannot be used up by %s while others play', async (who) => {
    const strangers = school(world);
    const [pupil, classmate] = [await strangers.pupil(), await strangers.pupil()];
    for (const player of [pupil, classmate]) await player.get(ME);
    const greedy = who === 'a pupil' ? pupil : strangers;

    const codes = await Promise.all(Array.from({ length: 30 }, () => greedy.errorCode('{ __typename }')));

    expect(codes).toContain('RATE_LIMITED');
    expect(await classmate.errorCode(ME)).toBeUndefined();
  });
});

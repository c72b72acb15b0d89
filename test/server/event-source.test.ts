import { createClient } from 'graphql-sse';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { CreateStreamTicketDocument, FleeDocument, SignOutDocument } from '../../src/client/generated.ts';
import { playerEvents } from '../../src/core/players/events.ts';
import { act, builtIn, DAY, defineFeature, MINUTE, viewer } from '../../src/index.ts';
import { unavailable } from '../../src/kernel/errors.ts';
import { codeUnder, rename } from '../client/recipes.ts';
import { behindProxy } from '../client/support.ts';
import { newReader } from '../features/accounts/members.ts';
import { meet } from '../features/capture/trainer.ts';
import { Api, ok } from '../support/api.ts';
import { launchBrowser } from '../support/browser.ts';
import { programs } from '../support/programs.ts';
import { onStore } from '../support/world.ts';

const rules = { capture: { map: ['Cww', '...'], encounterChance: 1 } };
const EVENTS = 'subscription { playerEvents(after: 0) { sequence } }';
const turnsOf = ({ id }) => `subscription { battleTurns(battleId: "${id}", afterTurn: 0) { number } }`;
const ticketOf = async (player) => ok(await player.get(CreateStreamTicketDocument)).ticket;

/** A stream as an EventSource asks for it. `take` gives its next blocks, each as an object of its lines. */
async function open({ url }, params, lastEventId?) {
  const abort = new AbortController();
  onTestFinished(() => abort.abort());
  const response = await fetch(`${url}/graphql?${new URLSearchParams(params)}`, {
    headers: { accept: 'text/event-stream', ...(lastEventId && { 'last-event-id': lastEventId }) },
    signal: abort.signal,
  });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  async function take(count) {
    while (text.split('\n\n').length <= count) {
      const { value, done } = await reader.read();
      if (done) throw new Error(`The stream ended with ${text}`);
      text += value;
    }
    const blocks = text.split('\n\n');
    text = blocks.splice(count).join('\n\n');
    return blocks.map((block) => {
      const lines = Object.fromEntries(block.split('\n').map((line) => line.split(/: ?(.*)/)));
      return { ...lines, ...(lines.data && JSON.parse(lines.data)) };
    });
  }
  return { status: response.status, take, close: () => abort.abort() };
}

const codeOf = async (stream) => (await stream.take(2))[1].errors?.[0].extensions.code;

/** It holds results back, and so takes events that the client has not seen. */
const readsAhead = {
  onExecutionResult({ result, setResult }) {
    if (!(Symbol.asyncIterator in result)) return;
    const results = result[Symbol.asyncIterator]();
    let ahead: Promise<unknown>;
    const next = async () => {
      const taken = await (ahead ?? results.next());
      ahead = results.next();
      ahead.catch(() => {});
      return taken;
    };
    setResult({ [Symbol.asyncIterator]: () => ({ next, return: () => results.return() }) });
  },
};

const rebuilds = {
  onSubscribe: () => ({
    onSubscribeResult: () => ({ onNext: ({ result, setResult }) => setResult({ data: result.data }) }),
  }),
};

for (const [title, plugins] of Object.entries({
  'no plugin': [],
  'a plugin that reads ahead': [readsAhead],
  'a plugin that builds each result anew': [rebuilds],
})) {
  onStore('embedded', `an event stream, with ${title}`, { rules, plugins }, (world) => {
    test('goes on after the id of any event, whatever its arguments say', async () => {
      const player = await world.newPlayer();
      for (const name of ['A', 'B', 'C']) await rename(player, name);
      const params = { query: EVENTS, ticket: await ticketOf(player) };
      const blocks = await (await open(world, params)).take(3);
      for (const [seen, { id }] of blocks.entries()) {
        const [, first] = await (await open(world, params, id)).take(2);
        expect(first.data.playerEvents.sequence).toBe(seen + 1);
      }
    });

    test('ends with an id that is answered 204', async () => {
      const player = await world.newPlayer();
      const query = turnsOf(await meet(player));
      await player.get(FleeDocument);
      const [, last, complete] = await (await open(world, { query }, '1')).take(3);
      expect([last.data.battleTurns.number, complete.event]).toEqual([2, 'complete']);
      expect((await open(world, { query }, complete.id)).status).toBe(204);
    });

    test.each([
      ['a query', '{ __typename }', undefined, undefined],
      ['a battle that does not exist', turnsOf({ id: 'none' }), undefined, 'NOT_FOUND'],
      ['a private feed with no ticket', EVENTS, undefined, 'UNAUTHENTICATED'],
      ['a mistake', 'subscription { nothing }', undefined, 'GRAPHQL_VALIDATION_FAILED'],
      ['an id that is not ours', turnsOf({ id: 'none' }), 'first', 'BAD_USER_INPUT'],
    ])('%s ends for good', async (_, query, id, code) => {
      const [, result, complete] = await (await open(world, { query }, id)).take(3);
      expect(result.errors?.[0].extensions.code).toBe(code);
      expect((await open(world, { query }, complete.id)).status).toBe(204);
    });

    test('its last id stops no other kind of request', async () => {
      expect(
        (await world.api.post('{ __typename }', {}, { headers: { 'last-event-id': 'end' } })).status,
      ).toBe(200);
    });

    test('is EXPIRED at an id whose event has been replaced', async () => {
      const query = turnsOf(await meet(await world.newPlayer()));
      expect(await codeOf(await open(world, { query }, '1.anothercommit'))).toBe('EXPIRED');
    });

    test('keeps its place while the store is away', async () => {
      const query = turnsOf(await meet(await world.newPlayer()));
      const [, { id }] = await (await open(world, { query })).take(2);
      const read = vi.spyOn(world.game.store, 'read').mockRejectedValue(unavailable());
      onTestFinished(() => read.mockRestore());
      const blocks = await (await open(world, { query }, id)).take(3);
      expect(blocks[1].errors[0].extensions.code).toBe('UNAVAILABLE');
      expect(blocks.map((block) => block.id)).toEqual([id, id, id]);
    });
  });
}

for (const limit of ['LIMIT_SOCKETS_PER_ADDRESS', 'LIMIT_REQUESTS_PER_ADDRESS']) {
  onStore(
    'embedded',
    `an event stream past ${limit}`,
    { env: { RATE_LIMIT: 'on', [limit]: '1' } },
    (world) => {
      test('is 429 when it is new, and is told when to come back when it reconnects', async () => {
        const params = { query: 'subscription { worldStats { players } }' };
        const [{ id }] = await (await open(world, params)).take(1);
        expect((await open(world, params)).status).toBe(429);
        const again = await open(world, params, id);
        const [, { errors }, complete] = await again.take(3);
        expect([again.status, complete.id]).toEqual([200, id]);
        expect(Number(complete.retry)).toBe(errors[0].extensions.retryAfter * 1000);
      });
    },
  );
}

const acting = defineFeature({
  name: 'acting',
  schema(builder) {
    const Numbered = builder
      .objectRef('Numbered')
      .implement({ fields: (t) => ({ sequence: t.exposeInt('sequence') }) });
    builder.subscriptionFields((t) => ({
      acting: t.int({
        subscribe: (_, __, context) => act(context, { name: 'acting', args: {}, decide: () => 1 }),
        resolve: () => 1,
      }),
      generated: t.field({
        type: Numbered,
        extensions: { resumes: { argument: 'after', field: 'sequence' } },
        args: { after: t.arg.int() },
        async *subscribe(_, { after }, context) {
          yield* await context.game.feeds.follow((await viewer(context)).aggregate, playerEvents, after);
        },
        resolve: (event) => event,
      }),
    }));
  },
});

onStore('redis', 'a ticket', { features: [...Object.values(builtIn), acting] }, (world) => {
  async function holder() {
    const player = await world.newPlayer();
    await rename(player, 'Holder');
    return { player, params: { query: EVENTS, ticket: await ticketOf(player) } };
  }

  test('works on any node for a minute, and after that only for a stream that it opened', async () => {
    const other = await world.addNode();
    const { player, params } = await holder();
    const [{ id }] = await (await open(other, params)).take(1);
    world.advance(MINUTE);
    const [{ id: foreign }] = await (await open(world, { ...params, ticket: await ticketOf(player) })).take(
      1,
    );
    for (const given of [undefined, id.replace(/~.*/, ''), foreign]) {
      expect(await codeOf(await open(world, params, given))).toBe('UNAUTHENTICATED');
    }
    expect((await (await open(world, params, id)).take(2))[1].data.playerEvents.sequence).toBe(1);
  });

  test('cannot be altered, and is no token', async () => {
    const { player, params } = await holder();
    const [playerId, session, expiresAt, signature] = params.ticket.split('.');
    const [otherId, otherSession] = (await holder()).params.ticket.split('.');
    for (const ticket of [
      [playerId, session, Number(expiresAt) + 1, signature].join('.'),
      [otherId, otherSession, expiresAt, signature].join('.'),
      player.token,
      '',
    ]) {
      expect(await codeOf(await open(world, { query: EVENTS, ticket }))).toBe('UNAUTHENTICATED');
    }
    expect(await new Api(world.url, params.ticket).errorCode('{ me { id } }')).toBe('UNAUTHENTICATED');
    expect(JSON.stringify(world.logs)).not.toContain(signature);
  });

  test.each(['{ me { id } }', 'subscription { acting }'])('neither reads nor acts: %s', async (query) => {
    expect(await codeOf(await open(world, { ...(await holder()).params, query }))).toBe('FORBIDDEN');
  });

  test("keeps a generator's place through a reconnect that brings nothing", async () => {
    const params = { ...(await holder()).params, query: 'subscription { generated(after: 0) { sequence } }' };
    const [, { id }] = await (await open(world, params)).take(2);
    expect(await (await open(world, params, id)).take(1)).toMatchObject([
      { id: expect.stringMatching(/^1\./) },
    ]);
  });

  test('does not keep its session alive', async () => {
    const { params } = await holder();
    const [{ id }] = await (await open(world, params)).take(1);
    world.advance(100 * DAY);
    expect(await codeOf(await open(world, params, id))).toBeUndefined();
    world.advance(100 * DAY);
    expect(await codeOf(await open(world, params, id))).toBe('UNAUTHENTICATED');
  });

  test('ends with its session, a read-only one too', async () => {
    const { player } = await holder();
    const reader = await newReader(player);
    const params = { query: EVENTS, ticket: await ticketOf(reader) };
    const stream = await open(world, params);
    const [, { id }] = await stream.take(2);
    ok(await reader.get(SignOutDocument));
    await expect
      .poll(async () => (await stream.take(1))[0].errors?.[0].extensions.code)
      .toBe('UNAUTHENTICATED');
    expect(await codeOf(await open(world, params, id))).toBe('UNAUTHENTICATED');
  });
});

onStore('embedded', 'stock clients of event streams', { rules }, (world) => {
  test('graphql-sse replays a battle', async () => {
    const player = await world.newPlayer();
    const query = turnsOf(await meet(player));
    await player.get(FleeDocument);
    const numbers = [];
    for await (const { data } of createClient({ url: `${world.url}/graphql` }).iterate({ query })) {
      numbers.push(data.battleTurns.number);
    }
    expect(numbers).toEqual([1, 2]);
  });

  test("graphql-sse's single-connection mode is told what to use instead", async () => {
    const client = createClient({ url: `${world.url}/graphql`, singleConnection: true, retryAttempts: 0 });
    await expect(client.iterate({ query: '{ __typename }' }).next()).rejects.toThrow(
      /singleConnection: false/,
    );
  });

  describe.skipIf(!programs.chromium)("a browser's EventSource", () => {
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser.close());

    /** A page of another origin than the proxy's. */
    async function visit() {
      const page = await browser.newPage();
      await page.goto(`${world.url}/healthz`);
      await page.evaluate('globalThis.seen = []');
      return { page, proxy: await behindProxy(world), seen: () => page.evaluate('seen') };
    }

    test('sees each turn once across a cut, and stops at the end', async () => {
      const { page, proxy, seen } = await visit();
      const player = await world.newPlayer();
      const url = `${proxy.url}/graphql?query=${turnsOf(await meet(player))}`;
      await page.evaluate(`
        globalThis.events = new EventSource(${JSON.stringify(url)});
        events.addEventListener('next', ({ data }) => seen.push(JSON.parse(data).data.battleTurns.number));
      `);
      await expect.poll(seen).toEqual([1]);
      proxy.cut();
      await player.get(FleeDocument);
      await expect.poll(() => page.evaluate('events.readyState === EventSource.CLOSED')).toBe(true);
      expect(await seen()).toEqual([1, 2]);
    });

    test('the recipe misses nothing, though it is cut before its first event and its ticket expires', async () => {
      const { page, proxy, seen } = await visit();
      const player = await world.newPlayer();
      await rename(player, 'Before');
      const module = `data:text/javascript,${encodeURIComponent(codeUnder('EventSource')[0])}`;
      await page.evaluate(`(async () => {
        const { follow } = await import(${JSON.stringify(module)});
        const events = await follow('${proxy.url}/graphql', '${player.token}', ({ data }) => seen.push(data.playerEvents.sequence));
        await new Promise((resolve) => events.addEventListener('open', () => setTimeout(resolve)));
      })()`);
      proxy.cut();
      world.advance(2 * MINUTE);
      for (const name of ['A', 'B']) await rename(player, name);
      await expect.poll(seen).toEqual([2, 3]);
    });
  });
});

import { EventEmitter, on } from 'node:events';
import { GraphQLError } from 'graphql';
import { describe, expect, test } from 'vitest';
import { builtIn, defineFeature, refuse } from '../../src/index.ts';
import { onStore } from '../support/world.ts';

const bell = new EventEmitter();
const teapot = () => new GraphQLError('I am a teapot.', { extensions: { code: 'TEAPOT', spout: 1 } });
const fail = (error) => {
  throw error;
};
let produced = 0;

const plain = defineFeature({
  name: 'plain',
  needs: [builtIn.accounts],
  schema(builder) {
    const Item = builder
      .objectRef('Item')
      .implement({ fields: (t) => ({ value: t.int({ resolve: (item) => item() }) }) });
    const Colour = builder.enumOf('Colour', 'A colour.', { RED: 'Red.' });
    builder.queryFields((t) => ({
      teapot: t.int({ resolve: () => fail(teapot()) }),
      lateTeapot: t.int({ resolve: async () => fail(teapot()) }),
      bare: t.int({ resolve: () => fail(new GraphQLError('No code.')) }),
      refusal: t.int({ resolve: () => fail(refuse.notFound('Not here.')) }),
      fault: t.int({ resolve: () => fail(new Error('secret')) }),
      wrapped: t.int({
        resolve: () => fail(new GraphQLError('secret', { originalError: new Error('secret') })),
      }),
      badInt: t.int({ resolve: () => 'secret' }),
      badSafeInt: t.field({ type: 'SafeInt', resolve: () => 0.5 }),
      badEnum: t.field({ type: Colour, resolve: () => 'secret' }),
      badNull: t.int({ resolve: () => null }),
      numbers: t.intList({ resolve: () => [Promise.reject(teapot()), null] }),
      badList: t.intList({ resolve: () => 1 }),
      items: t.field({ type: [Item], resolve: () => [async () => fail(teapot()), () => fail(teapot())] }),
    }));
    builder.command('brew', { decide: () => fail(teapot()) });
    const stream = (name, subscribe) =>
      builder.subscriptionField(name, (t) => t.int({ nullable: true, subscribe, resolve: (value) => value }));
    stream('countdown', async function* () {
      yield* [2, undefined, 0];
    });
    stream('boiling', async function* () {
      yield 1;
      throw teapot();
    });
    stream('endless', async function* () {
      try {
        for (;;) yield ++produced;
      } finally {
        bell.emit('ended');
      }
    });
    stream('rings', () => on(bell, 'ring'));
  },
});

describe.each([
  ['no plugin', []],
  ['a plugin', [{}]],
])('with %s', (_, plugins) => {
  onStore('embedded', 'what a Pothos user writes', { features: [plain], plugins }, (world) => {
    /** The same on each run, the compiled ones too. */
    async function errorOf(document, api = world.api) {
      const runs = [];
      for (let run = 0; run < 4; run++) runs.push((await api.raw(document)).errors);
      expect(runs.map(([{ extensions }]) => extensions?.code)).toEqual(
        Array(4).fill(runs[0][0].extensions?.code),
      );
      expect(JSON.stringify(runs)).not.toContain('secret');
      return runs[3][0];
    }

    test.each(['teapot', 'lateTeapot'])('a GraphQLError from %s reaches the caller', async (field) => {
      const extensions = { code: 'TEAPOT', spout: 1 };
      expect(await errorOf(`{ ${field} }`)).toMatchObject({
        message: 'I am a teapot.',
        path: [field],
        extensions,
      });
    });

    test('so does one from a command, one with no code, and a refusal outside a command', async () => {
      expect((await errorOf('mutation { brew { __typename } }', await world.newPlayer())).message).toBe(
        'I am a teapot.',
      );
      expect((await errorOf('{ bare }')).message).toBe('No code.');
      expect(
        await world.metric('tallgrass_operations_total{transport="http",field="Query.bare",outcome="ERROR"}'),
      ).toBe(4);
      expect(await errorOf('{ refusal }')).toMatchObject({
        message: 'Not here.',
        extensions: { code: 'NOT_FOUND' },
      });
    });

    test.each(['fault', 'wrapped', 'badInt', 'badSafeInt', 'badEnum', 'badNull', 'badList'])(
      '%s is masked and logged',
      async (field) => {
        const { code, requestId } = (await errorOf(`{ ${field} }`)).extensions;
        expect(code).toBe('INTERNAL_SERVER_ERROR');
        expect(world.logs).toContainEqual(expect.objectContaining({ requestId, level: 'error' }));
      },
    );

    // Vitest fails the run on a rejection that nobody hears.
    test('a list whose items fail early and late leaves no promise to end the process', async () => {
      expect((await errorOf('{ items { value } }')).message).toBe('I am a teapot.');
      for (let run = 0; run < 4; run++) expect((await world.api.raw('{ numbers }')).data).toBeNull();
    });

    describe.each(['ws', 'sse'])('over %s', (transport) => {
      const subscribe = (field) => world.api.subscribe(`subscription { ${field} }`, {}, transport);

      test('a generator gives each of its values, and completes', async () => {
        const feed = subscribe('countdown');
        expect([await feed.ended, feed.events]).toEqual([undefined, [2, null, 0]]);
      });

      test("a generator's error follows its values", async () => {
        const feed = subscribe('boiling');
        expect([await feed.ended, feed.events]).toMatchObject([[{ message: 'I am a teapot.' }], [1]]);
      });

      test('an endless generator holds up nobody, and ends when its client leaves', async () => {
        const ended = new Promise((resolve) => bell.once('ended', resolve));
        const feed = subscribe('endless');
        await feed.take(10);
        expect(await world.api.get('{ __typename }')).toBe('Query');
        feed.close();
        await ended;
        await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(0);
      });

      test('a source that is waiting is let go when its client leaves', async () => {
        const feed = subscribe('rings');
        await expect.poll(() => bell.listenerCount('ring')).toBe(1);
        feed.close();
        await expect.poll(() => bell.listenerCount('ring')).toBe(0);
      });
    });

    test('a source is let go when its request is turned away', async () => {
      const { status } = await world.api.post(
        'subscription { rings }',
        {},
        { headers: { accept: 'application/json' } },
      );
      expect(status).toBe(406);
      await expect.poll(() => bell.listenerCount('ring')).toBe(0);
    });
  });
});

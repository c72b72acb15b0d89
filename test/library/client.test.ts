import { expect, test, vi } from 'vitest';
import { MoveDocument } from '../../src/client/index.ts';
import { builtIn } from '../../src/index.ts';
import { behindProxy, clientFor, take } from '../client/support.ts';
import { onStore } from '../support/world.ts';
import { FILL, jars } from './jars.ts';

onStore(
  'embedded',
  'the client, with a feature that it has never heard of,',
  { features: [builtIn.capture, jars] },
  (world) => {
    const fill = (id) => `mutation { fill(id: "${id}") { ... on JarSuccess { held } } }`;
    async function setUp() {
      const [player, proxy] = [await world.newPlayer(), await behindProxy(world)];
      return { player, proxy, client: clientFor({ url: proxy.url, token: player.token }) };
    }

    test('keys its mutation, so that one whose reply is lost is sent again and acts once', async () => {
      const { client, proxy } = await setUp();
      // The first reply to be lost is the one that describes the mutation.
      proxy.dropReplies(1);
      expect(await client.request(fill('a'))).toEqual({ fill: { held: 10 } });
      proxy.dropReplies(2);
      expect(await client.request(fill('a'))).toEqual({ fill: { held: 20 } });
    });

    test('resumes its feed after a cut', async () => {
      const { client, proxy, player } = await setUp();
      const drops = client.subscribe('subscription { drops(id: "b") { n: number } }');
      await player.get(FILL, { id: 'b' });
      expect(await take(drops, 1)).toEqual([{ drops: { n: 1 } }]);
      proxy.refuse();
      await player.get(FILL, { id: 'b' });
      proxy.restore();
      expect(await take(drops, 1)).toEqual([{ drops: { n: 2 } }]);
    });

    test('ends its private feed when the token changes, even before it has learnt that the feed is private', async () => {
      const { client } = await setUp();
      const other = await world.newPlayer();
      const mine = client.subscribe('subscription { myDrops { number } }');
      client.setToken(other.token);
      await expect(mine.next()).rejects.toMatchObject({ code: 'TOKEN_CHANGED' });
    });

    test('leaves no feed open behind a generator that was waiting for one', async () => {
      const { client } = await setUp();
      await expect.poll(() => world.game.feeds.size).toBe(0);
      client.subscribe('subscription { myDrops { number } }');
      await expect.poll(() => world.game.feeds.size).toBe(1);
      client.close();
      await expect.poll(() => world.game.feeds.size).toBe(0);
    });

    test('asks the server about it once, and never about a built-in operation', async () => {
      const { client } = await setUp();
      const sent = vi.spyOn(globalThis, 'fetch');
      await client.request(MoveDocument, { direction: 'UP' });
      await client.request(fill('c'));
      await client.request(fill('c'));
      const questions = sent.mock.calls.map(([, { body }]) => body.includes('serverInfo'));
      sent.mockRestore();
      expect(questions).toEqual([false, true, false, false]);
    });

    test('leaves a misspelt mutation for the server to explain', async () => {
      const { client } = await setUp();
      await expect(client.request('mutation { fil { __typename } }')).rejects.toThrow('Did you mean "fill"');
    });
  },
);

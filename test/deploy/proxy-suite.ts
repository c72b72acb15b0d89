import { expect, test } from 'vitest';
import { PlayerEventsDocument } from '../../src/client/generated.ts';
import { range, sequences, statusOf, step, stepsTaken, walk } from '../engine/rig.ts';

const metricsOf = async ({ url }) => (await fetch(`${url}/metrics`)).text();

/** What every shipped proxy must do. `deploy` gives a world of two nodes, and a client of the proxy before them. */
export function proxyTests(deploy) {
  test("spreads one player's requests over both nodes, and keeps their metrics private", async () => {
    const { world, proxy } = await deploy();
    const player = await proxy.newPlayer();

    await walk(player, 6);

    expect(await stepsTaken(player)).toBe(6);
    for (const node of world.nodes) expect(await metricsOf(node)).toContain('field="Mutation.move"');
    expect([await statusOf(proxy, '/metrics'), await statusOf(proxy, '/metrics?x')]).toEqual([404, 404]);
  });

  test.each(['ws', 'sse'])(
    'passes each event on over %s, and play goes on when its node stops',
    async (transport) => {
      const { world, proxy } = await deploy();
      const player = await proxy.newPlayer();
      const feed = player.subscribe(PlayerEventsDocument, { after: 0 }, transport);
      for (const count of [1, 2]) {
        await step(player);
        await feed.take(count);
      }

      await world.nodes.find(({ game }) => game.feeds.size > 0)?.close();

      // A cut or "going away", and not a completion, which no client would come back from.
      expect(await feed.ended).toMatchObject(transport === 'ws' ? { code: 1001 } : expect.any(Error));
      await walk(player, 4);
      const resumed = player.subscribe(PlayerEventsDocument, { after: 2 }, transport);
      await step(player);
      expect(sequences(await resumed.take(5))).toEqual(range(3, 7));
    },
  );
}

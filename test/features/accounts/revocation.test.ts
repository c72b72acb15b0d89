import { beforeAll, expect, test } from 'vitest';
import {
  AccountDocument,
  ChangePasswordDocument,
  DeletePlayerDocument,
  LiveWorldStatsDocument,
  PlayerEventsDocument,
  SignOutDocument,
  UpdatePlayerDocument,
} from '../../../src/client/generated.ts';
import { type Api, ok } from '../../support/api.ts';
import { startProxy } from '../../support/tcp-proxy.ts';
import { onEachStore, onStore, type World } from '../../support/world.ts';
import { newMember, newReader, password } from './members.ts';

const PROMISED_MS = 5000;

/** A private and a public subscription on each transport of each node, all under way. */
async function openFeeds(world: World, holder: Api) {
  const feeds = world.nodes.flatMap((node) =>
    ['ws', 'sse'].flatMap((transport) => [
      holder.via(node).subscribe(PlayerEventsDocument, { after: 0 }, transport),
      holder.via(node).subscribe(LiveWorldStatsDocument, {}, transport),
    ]),
  );
  await Promise.all(feeds.map((feed) => feed.take(1)));
  return feeds;
}

async function expectEnded(feeds, since = Date.now()) {
  for (const feed of feeds)
    expect(await feed.ended).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
  expect(Date.now() - since).toBeLessThan(PROMISED_MS);
}

onEachStore('the subscriptions of a session', {}, (world) => {
  beforeAll(async () => void (world.store === 'redis' && (await world.addNode())));

  test.each([
    ['signing out', (player, sessionId) => player.get(SignOutDocument, { sessionId })],
    [
      'a new password',
      (player) => player.get(ChangePasswordDocument, { current: password, next: 'another one' }),
    ],
  ])("end on every node with %s, and the caller's go on", async (_, revoke) => {
    const { player } = await newMember(world);
    const reader = await newReader(player);
    const feeds = await openFeeds(world, reader);
    const own = player.subscribe(PlayerEventsDocument, { after: 0 });
    await own.take(1);

    ok(await revoke(player, reader.sessionId));

    await expectEnded(feeds);
    await player.get(UpdatePlayerDocument, { name: 'Renamed' });
    expect((await own.take(2))[1].__typename).toBe('PlayerUpdated');
    own.close();
  });

  test('end on every node when the player is deleted', async () => {
    const { player } = await newMember(world);
    const feeds = await openFeeds(world, player);
    ok(await player.get(DeletePlayerDocument));
    await expectEnded(feeds);
  });
});

onStore(
  'redis',
  'the subscriptions of a short session',
  { rules: { sessions: { days: 4 / 86_400 } } },
  (world) => {
    test('end on every node when it expires, and no sooner', async () => {
      await world.addNode();
      const player = await world.newPlayer();
      await player.get(UpdatePlayerDocument, { name: 'Renamed' });
      const feeds = await openFeeds(world, player);
      const expiresAt = Date.parse((await player.get(AccountDocument)).sessions[0].expiresAt);

      await Promise.race(feeds.map((feed) => feed.ended));
      expect(Date.now()).toBeGreaterThanOrEqual(expiresAt);
      await expectEnded(feeds, expiresAt);
    });
  },
);

onStore('redis', 'a node that is cut off from Redis', {}, (world) => {
  test('ends the subscriptions of a session revoked meanwhile, once it is back', async () => {
    const proxy = await startProxy(world.redis?.port ?? 0);
    await world.addNode({ REDIS_URL: proxy.url });
    const player = await world.newPlayer();
    await player.get(UpdatePlayerDocument, { name: 'Renamed' });
    const feeds = await openFeeds(world, player);

    proxy.refuse();
    ok(await player.get(SignOutDocument));
    proxy.restore();

    await expectEnded(feeds);
    await world.stopNodes();
    await proxy.stop();
  });
});

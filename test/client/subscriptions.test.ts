import { expect, test } from 'vitest';
import {
  BattleTurnsDocument,
  FleeDocument,
  LiveWorldStatsDocument,
  MoveDocument,
  PlayerEventsDocument,
  SignOutDocument,
  UpdatePlayerDocument,
} from '../../src/client/index.ts';
import { fight, running } from '../features/duels/duelists.ts';
import { onStore } from '../support/world.ts';
import { behindProxy, clientFor, take } from './support.ts';

onStore('embedded', 'subscriptions', {}, (world) => {
  async function setUp(options = {}) {
    const player = await world.newPlayer();
    const proxy = await behindProxy(world);
    const statuses = [];
    const onStatus = (status) => statuses.push(status);
    const client = clientFor({ url: proxy.url, token: player.token, onStatus, ...options });
    const rename = (name) => player.get(UpdatePlayerDocument, { name });
    const until = (status) => expect.poll(() => client.status).toBe(status);
    return { player, proxy, client, statuses, rename, until };
  }
  const named = (name) => ({ message: `You are ${name}, in UTC.` });

  test.each([
    ['a variable', 'subscription($from: SafeInt) { e: playerEvents(after: $from) { message } }', { from: 1 }],
    ['a default', 'subscription($from: SafeInt = 1) { e: playerEvents(after: $from) { message } }', {}],
    ['a literal', 'subscription { e: playerEvents(after: 1) { message } }', {}],
    [
      'a fragment',
      'subscription { ...F } fragment F on Subscription { e: playerEvents(after: 1) { message } }',
      {},
    ],
  ])('playerEvents resumes without selecting sequence, from %s', async (_, document, variables) => {
    const { client, proxy, rename } = await setUp();
    await rename('A');
    await rename('B');
    const events = client.subscribe(document, variables);
    expect(await take(events, 1)).toEqual([{ e: named('B') }]);

    proxy.refuse();
    await rename('C');
    await rename('D');
    proxy.restore();
    expect(await take(events, 2)).toEqual([{ e: named('C') }, { e: named('D') }]);
  });

  test('"from now" survives a cut that comes before the first event', async () => {
    const { client, proxy, rename, until, statuses } = await setUp();
    await rename('Before');
    const events = client.subscribe('subscription { playerEvents { sequence: message } }');
    // A mutation waits until "now" is fixed. This one is refused, and so makes no event.
    await client.request(FleeDocument);
    await until('connected');
    proxy.refuse();
    await until('reconnecting');
    await rename('Meanwhile');
    proxy.restore();

    expect(await take(events, 1)).toEqual([{ playerEvents: { sequence: named('Meanwhile').message } }]);
    await events.return();
    await expect
      .poll(() => statuses)
      .toEqual(['connecting', 'connected', 'reconnecting', 'connected', 'idle']);
  });

  test('"from now" sees a mutation that is sent straight after it', async () => {
    const { client } = await setUp();
    const events = client.subscribe(PlayerEventsDocument);
    await client.request(MoveDocument, { direction: 'UP', idempotencyKey: 'mine' });
    expect((await events.next()).value.playerEvents).toMatchObject({ sequence: 1, idempotencyKey: 'mine' });
  });

  test('"from now" sees that mutation even if the first try at fixing "now" is lost', async () => {
    const { client, proxy, rename } = await setUp();
    // Opened first, so that the reply to be lost is not the socket's.
    await client.subscribe(LiveWorldStatsDocument).next();
    proxy.dropReplies(1);
    const events = client.subscribe(PlayerEventsDocument);
    await client.request(MoveDocument, { direction: 'UP' });
    await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(2);
    await rename('Later');
    expect((await events.next()).value.playerEvents.__typename).toBe('TrainerMoved');
  });

  test('a subscription made while the server is away says so, and starts when it is back', async () => {
    const { client, proxy, until } = await setUp();
    proxy.refuse();
    const events = client.subscribe(PlayerEventsDocument);
    await until('reconnecting');
    proxy.restore();
    await client.request(MoveDocument, { direction: 'UP' });
    expect((await events.next()).value.playerEvents.sequence).toBe(1);
  });

  test('battleTurns resumes, and ends with the battle', async () => {
    const { client, proxy } = await setUp();
    const { duel, players } = await running(world);
    const turns = client.subscribe('subscription($id: ID!) { battleTurns(battleId: $id) { n: number } }', {
      id: duel.id,
    });
    const seen = await take(turns, 1);
    proxy.refuse();
    await fight(players, duel);
    proxy.restore();
    for await (const turn of turns) seen.push(turn);
    expect(seen).toEqual([1, 2, 3, 4, 5, 6].map((n) => ({ battleTurns: { n } })));
    expect(client.status).toBe('idle');
  });

  test('a socket that dies silently is noticed, and so is one that never opens', async () => {
    const { client, proxy, rename, until } = await setUp({ heartbeatMs: 500 });
    const events = client.subscribe(PlayerEventsDocument, { after: 0 });
    await until('connected');
    proxy.blackhole();
    await rename('Unheard');
    await until('reconnecting');
    const second = clientFor({ url: proxy.url, heartbeatMs: 500 });
    const stats = second.subscribe(LiveWorldStatsDocument);
    await expect.poll(() => second.status).toBe('reconnecting');

    proxy.restore();
    expect((await events.next()).value.playerEvents).toMatchObject(named('Unheard'));
    expect((await stats.next()).done).toBe(false);
  });

  test('an error ends its own subscription loudly, and no other', async () => {
    const { client, rename } = await setUp();
    const healthy = client.subscribe(PlayerEventsDocument, { after: 0 });
    await expect(client.subscribe(PlayerEventsDocument, { after: 99 }).next()).rejects.toMatchObject({
      code: 'EXPIRED',
    });
    await expect(client.subscribe(BattleTurnsDocument, { battleId: 'none' }).next()).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
    await rename('Still here');
    expect((await healthy.next()).value.playerEvents.sequence).toBe(1);
  });

  test('a new token ends playerEvents, keeps public feeds, and is used from then on', async () => {
    const { client } = await setUp();
    const { duel, players, first } = await running(world);
    const events = client.subscribe(PlayerEventsDocument);
    const turns = client.subscribe(BattleTurnsDocument, { battleId: duel.id });
    await take(turns, 1);

    client.setToken(first.token);
    await expect(events.next()).rejects.toMatchObject({ code: 'TOKEN_CHANGED' });
    await fight(players, duel, 2);
    expect((await turns.next()).value.battleTurns.number).toBe(2);
    const theirs = client.subscribe(PlayerEventsDocument, { after: 0 });
    expect((await theirs.next()).value.playerEvents.__typename).toBe('CharacterCreated');
  });

  test('signing out ends playerEvents, and not a public feed', async () => {
    const { client, player } = await setUp();
    const { duel, players } = await running(world);
    const events = client.subscribe(PlayerEventsDocument, { after: 0 });
    const turns = client.subscribe(BattleTurnsDocument, { battleId: duel.id });
    await take(turns, 1);

    await player.get(SignOutDocument);
    await expect(events.next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await fight(players, duel, 2);
    expect((await turns.next()).value.battleTurns.number).toBe(2);
  });

  test('a quiet public feed outlasts one session after another', async () => {
    const { client, player } = await setUp();
    const subscriptions = () => world.metric('tallgrass_subscriptions');
    const { duel, players } = await running(world);
    await expect.poll(subscriptions).toBe(0);
    const turns = client.subscribe(BattleTurnsDocument, { battleId: duel.id, afterTurn: 1 });
    for (const { token } of [player, await world.newPlayer()]) {
      client.setToken(token);
      const events = client.subscribe(PlayerEventsDocument, { after: 0 });
      await expect.poll(() => client.status).toBe('connected');
      await expect.poll(subscriptions).toBe(2);
      await client.request(SignOutDocument);
      await expect(events.next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    }
    await fight(players, duel, 2);
    expect((await turns.next()).value.battleTurns.number).toBe(2);
  });

  test('an abort and close() end a waiting loop quietly, and free the server', async () => {
    const { client } = await setUp();
    const subscriptions = () => world.metric('tallgrass_subscriptions');
    await expect.poll(subscriptions).toBe(0);
    const stop = new AbortController();
    const aborted = client.subscribe(PlayerEventsDocument, {}, { signal: stop.signal }).next();
    const closed = client.subscribe(PlayerEventsDocument).next();
    await expect.poll(subscriptions).toBe(2);

    stop.abort();
    expect((await aborted).done).toBe(true);
    await expect.poll(subscriptions).toBe(1);
    client.close();
    expect((await closed).done).toBe(true);
    await expect.poll(subscriptions).toBe(0);
  });

  test('a mutation is not taken for a subscription, which would repeat it on every reconnect', async () => {
    const { client } = await setUp();
    expect(() => client.subscribe(MoveDocument, { direction: 'UP' })).toThrow('not a subscription');
  });
});

import { Webhook } from 'standardwebhooks';
import { afterEach, expect, test, vi } from 'vitest';
import {
  AdminAuditLogDocument,
  AdminBanPlayerDocument,
  AdminCreateWebhookDocument,
  AdminDeleteWebhookDocument,
  AdminWebhooksDocument,
  DeletePlayerDocument,
  WorldLogDocument,
} from '../../../src/client/generated.ts';
import { alarmsPart } from '../../../src/core/world/alarms.ts';
import { WORLD } from '../../../src/core/world/storage.ts';
import { retriesOf, WEBHOOKS } from '../../../src/features/webhooks/storage.ts';
import { DAY, HOUR, MINUTE } from '../../../src/kernel/clock.ts';
import { numberKey } from '../../../src/kernel/ids.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { crashAt } from '../accounts/members.ts';
import { ADMIN_KEY, operatorOf } from '../admin/operator.ts';
import { catchOne, earn, rules } from '../rankings/players.ts';
import { startReceiver } from './receiver.ts';

const options = { rules: { ...rules, worldLog: { events: 60 } }, env: { ADMIN_KEY }, testClock: true };

onEachStore('a webhook', options, (world) => {
  const list = async () => (await operatorOf(world).get(AdminWebhooksDocument)).webhooks;
  const tryAdding = (url, kinds = ['GOAL_COMPLETED'], more = {}) =>
    operatorOf(world).get(AdminCreateWebhookDocument, { url, kinds, ...more });
  const add = async ({ url }, kinds?) => ok(await tryAdding(url, kinds));
  const complete = async (count = 1, name = 'Doer') => {
    const player = await world.newPlayer({ name });
    for (let n = 0; n < count; n++) await earn(player, 1);
    return player;
  };

  afterEach(async () => {
    vi.restoreAllMocks();
    for (const { id } of await list())
      ok(await operatorOf(world).get(AdminDeleteWebhookDocument, { webhookId: id }));
  });

  test("is sent its kinds from now on, signed so that the standard's own library takes them", async () => {
    const receiver = await startReceiver();
    await catchOne(await world.newPlayer());
    const { secret } = await add(receiver, ['CAPTURE']);
    const player = await world.newPlayer({ name: 'Zoë "✓"' });
    const battleId = await catchOne(player);
    await expect.poll(() => receiver.requests).toHaveLength(1);

    const [{ id, cursor, at, message }] = await world.api.get(WorldLogDocument, { first: 1 });
    const [{ body, headers }] = receiver.requests;
    expect(headers).toMatchObject({ 'webhook-id': id, 'content-type': 'application/json' });
    expect(new Webhook(secret).verify(body, headers)).toEqual({
      type: 'CAPTURE',
      timestamp: at,
      data: {
        id,
        cursor,
        kind: 'CAPTURE',
        message,
        battleId,
        player: { id: player.id, name: 'Zoë "✓"' },
        opponent: null,
        winner: null,
        species: { number: 25, name: 'Pikachu' },
        pokemonLevel: 5,
      },
    });
    expect(() => new Webhook(secret).verify(body.replace('Pikachu', 'Mew'), headers)).toThrow();
    await world.runFor(HOUR);
    expect(receiver.requests).toHaveLength(1);
    expect(await list()).toMatchObject([
      { lastError: null, waiting: 0, lastDeliveredAt: expect.any(String) },
    ]);
    expect(await world.game.store.readTasks('webhooks:all', 'deliver', 10)).toEqual([]);
    expect(JSON.stringify([world.logs, await operatorOf(world).get(AdminAuditLogDocument)])).not.toMatch(
      /whsec_|\/hook/,
    );
  });

  test('is tried again within 5 s and then ever more slowly for a day, under one id', async () => {
    const times: number[] = [];
    const receiver = await startReceiver(() => times.push(world.game.clock()) && 500);
    await add(receiver);
    await complete();
    await world.runFor(4000);
    expect(times).toHaveLength(2);
    expect(await list()).toMatchObject([{ lastError: 'The receiver answered 500.', waiting: 1, givenUp: 0 }]);
    await world.runFor(2 * DAY);

    const waits = times.slice(1, -1).map((time, index) => Math.round((time - times[index]) / 5000));
    expect(waits).toEqual(waits.toSorted((a, b) => a - b));
    expect([
      times.length,
      Math.round((times.at(-1) - times[0]) / HOUR),
      new Set(receiver.ids()).size,
    ]).toEqual([14, 24, 1]);
    expect(await list()).toMatchObject([{ waiting: 0, givenUp: 1 }]);
  });

  test('gets all that it missed once its receiver is back, over a restart too', async () => {
    let status = 503;
    const receiver = await startReceiver(() => status);
    await add(receiver);
    await complete(45);
    await world.runFor(20_000);
    const missed = new Set(receiver.ids());
    receiver.requests.length = 0;
    await world.restart();
    status = 200;
    await world.runFor(HOUR);
    expect([missed.size, receiver.ids().sort()]).toEqual([45, [...missed].sort()]);
    expect(await list()).toMatchObject([{ lastError: null, waiting: 0 }]);
  });

  test('with a full queue tries a few a minute, and goes on at once when its receiver is back', async () => {
    let status = 503;
    const receiver = await startReceiver(() => status);
    const { webhook } = await add(receiver);
    await world.game.tasks.stop();
    const later = numberKey(world.game.clock() + DAY);
    for (let from = 0; from < 10_000; from += 1000)
      await world.game.aggregates.run(WEBHOOKS, {
        decide: (tx) => {
          for (let n = from; n < from + 1000; n++) tx.put(retriesOf(webhook.id), `${later} ${n}`, {});
        },
      });
    await complete(45);
    await world.runFor(30_000);
    expect(new Set(receiver.ids()).size).toBe(20);
    status = 200;
    await world.runFor(40_000);
    expect(new Set(receiver.ids()).size).toBe(45);
  });

  test('that sleeps wakes by itself if the store has lost its alarm', async () => {
    const receiver = await startReceiver();
    await add(receiver);
    await world.runFor(1000);
    await world.game.aggregates.run(WORLD, { decide: (tx) => tx.set(alarmsPart, []) });
    await complete();
    await world.runFor(MINUTE);
    expect(receiver.requests).toHaveLength(0);
    await world.runFor(10 * MINUTE);
    expect(receiver.requests).toHaveLength(1);
  });

  test('is sent an event again if its node died before noting it', async () => {
    const receiver = await startReceiver();
    await add(receiver);
    const isNoting = ({ aggregate, writes }) =>
      aggregate === 'webhooks:all' && writes.some(({ collection }) => collection === 'webhooks');
    await Promise.all([crashAt(world, isNoting, 'before'), complete()]);
    await world.runFor(5000);
    expect([receiver.ids().length, new Set(receiver.ids()).size]).toEqual([2, 1]);
  });

  test('whose receiver hangs holds up no other, and one bad event no later one', async () => {
    const hanging = await startReceiver(() => undefined);
    const picky = await startReceiver(({ body }) => (body.includes('Poison') ? 400 : 200));
    await add(hanging);
    await add(picky);
    await complete(1, 'Poison');
    await expect.poll(() => hanging.requests).toHaveLength(1);
    await complete(3);
    await expect.poll(() => new Set(picky.ids()).size).toBe(4);
    expect(hanging.requests).toHaveLength(1);
    hanging.stop();
    await expect.poll(async () => (await list())[0].lastError).toMatch(/could not be reached: [A-Z_]+/);
  });

  test('follows no redirect, and is stopped by a 410', async () => {
    const [moved, gone] = [await startReceiver(() => 307), await startReceiver(() => 410)];
    await add(moved);
    await add(gone);
    await complete();
    await world.runFor(5000);
    await complete();
    await world.runFor(5000);
    expect([new Set(moved.requests.map(({ path }) => path)), gone.requests.length]).toEqual([
      new Set(['/hook']),
      1,
    ]);
    expect(await list()).toMatchObject([
      { lastError: 'The receiver answered 307, and redirects are not followed.', isStopped: false },
      { isStopped: true, waiting: 0 },
    ]);
  });

  test("keeps no deleted player's name, sends nothing of a banned one, and nothing once it is deleted", async () => {
    const receiver = await startReceiver(() => 500);
    const { webhook } = await add(receiver);
    const [banned, deleted] = [await complete(1, 'Banned'), await complete(1, 'Leaver')];
    await world.runFor(5000);
    ok(await operatorOf(world).get(AdminBanPlayerDocument, { playerId: banned.id }));
    ok(await deleted.get(DeletePlayerDocument));
    receiver.requests.length = 0;
    await world.runFor(15_000);
    ok(await operatorOf(world).get(AdminDeleteWebhookDocument, { webhookId: webhook.id }));
    await complete();
    await world.runFor(HOUR);
    expect(receiver.requests.map(({ body }) => JSON.parse(body).data.player.name)).toEqual([
      'Deleted player',
    ]);
  });

  test('does not look well again because the event that it failed on may no longer be sent', async () => {
    await add(await startReceiver(() => 500));
    const { id: playerId } = await complete();
    await world.runFor(1000);
    ok(await operatorOf(world).get(AdminBanPlayerDocument, { playerId }));
    await world.runFor(15_000);
    expect(await list()).toMatchObject([
      { waiting: 0, lastDeliveredAt: null, lastError: 'The receiver answered 500.' },
    ]);
  });

  test('that has fallen out of the log says so, and gets all that is still there', async () => {
    const receiver = await startReceiver();
    await add(receiver);
    await world.runFor(1000);
    await world.game.tasks.stop();
    await complete(65);
    await world.runFor(5000);
    expect(new Set(receiver.ids()).size).toBe(60);
    expect(await list()).toMatchObject([{ lastGapAt: expect.any(String) }]);
  });

  test('is made once for a key, and only with a URL and kinds that can work', async () => {
    const { url } = await startReceiver();
    const keyed = () => tryAdding(url, ['CAPTURE'], { idempotencyKey: 'once' });
    expect(ok(await keyed())).toEqual(await keyed());
    for (const bad of [
      'example.com',
      'file:///etc/hosts',
      url.replace('//', '//user:secret@'),
      `${url}/${'x'.repeat(2000)}`,
    ])
      expect(await tryAdding(bad)).toMatchObject({ code: 'INVALID_INPUT', field: 'url' });
    expect((await tryAdding(url, [])).field).toBe('kinds');
    for (let n = 1; n < 20; n++) await add({ url });
    expect((await tryAdding(url)).code).toBe('LIMIT_REACHED');
    expect((await operatorOf(world).get(AdminDeleteWebhookDocument, { webhookId: 'é' })).code).toBe(
      'NOT_FOUND',
    );
  });
});

import { expect, onTestFinished, test, vi } from 'vitest';
import {
  type Client,
  CreateGoalDocument,
  CreateReadTokenDocument,
  createOutbox,
  GoalHistoryDocument,
  MeDocument,
  type OutboxOptions,
  type OutboxRecord,
  RecordEventDocument,
} from '../../src/client/index.ts';
import { ok } from '../support/api.ts';
import { onStore } from '../support/world.ts';
import { behindProxy, clientFor } from './support.ts';

const HOUR_MS = 3_600_000;

onStore('embedded', 'the outbox', {}, (world) => {
  async function setUp() {
    world.setTime(Date.now());
    const player = await world.newPlayer();
    const { id: playerId } = await player.get(MeDocument);
    const proxy = await behindProxy(world);
    const storage = new Map<string, string>();
    const newGoal = async (name, kind: 'SIMPLE' | 'ETERNAL' = 'ETERNAL') =>
      ok(await player.get(CreateGoalDocument, { input: { kind, name, points: 10 } })).goal.id;
    const history = async (goalId) => (await player.get(GoalHistoryDocument, { goalId })).goal.records.nodes;

    /** As a tab does. `beforeRecord` runs just before each record goes out. */
    function open(options: Partial<OutboxOptions> = {}, beforeRecord = (_variables) => {}) {
      const client = clientFor({ url: proxy.url, token: player.token, retryForMs: 0 });
      const watched: Client = Object.create(client);
      watched.request = (document, ...rest) => {
        if (document === RecordEventDocument) beforeRecord(rest[0]);
        return client.request(document, ...rest);
      };
      const tab = { client, records: [] as readonly OutboxRecord[], sent: [] as string[] };
      const outbox = createOutbox(watched, {
        playerId,
        storage,
        onChange: (records) => Object.assign(tab, { records }),
        onSent: ({ goal }) => tab.sent.push(goal.name),
        ...options,
      });
      onTestFinished(outbox.close);
      return Object.assign(tab, outbox);
    }
    return { player, proxy, storage, newGoal, history, open, goalId: await newGoal('Swim') };
  }

  test('records made offline outlast a reload, and are sent in order', async () => {
    const { proxy, storage, newGoal, open } = await setUp();
    const names = ['A', 'B', 'C', 'D'];
    const ids = await Promise.all(names.map((name) => newGoal(name)));
    proxy.refuse();
    const before = open();
    await Promise.all(ids.map((goalId) => before.add({ goalId })));
    await before.flush();
    expect(before.records.map(({ goalId }) => goalId)).toEqual(ids);
    before.close();

    const after = open();
    await after.flush();
    proxy.restore();
    await expect.poll(() => storage.size).toBe(0);
    expect([after.sent, after.records]).toEqual([names, []]);
  });

  test('a record whose reply is lost is sent again unchanged, after a reload too, and counts once', async () => {
    const { proxy, goalId, history, open } = await setUp();
    const sent: unknown[] = [];
    const before = open({}, (variables) => {
      sent.push(variables);
      proxy.dropReplies();
    });
    await before.add({ goalId });
    await before.flush();
    before.close();
    expect(await history(goalId)).toHaveLength(1);

    proxy.restore();
    world.advance(HOUR_MS);
    const after = open({}, (variables) => sent.push(variables));
    await after.flush();
    expect(after.sent).toEqual(['Swim']);
    expect(new Set(sent.map((variables) => JSON.stringify(variables))).size).toBe(1);
    expect(await history(goalId)).toHaveLength(1);
  });

  test('two senders without locks count each record once, though they fix different times', async () => {
    const { proxy, storage, goalId, history, open } = await setUp();
    proxy.refuse();
    const first = open();
    for (const _ of [1, 2, 3]) await first.add({ goalId });
    await first.flush();
    const stale = new Map(storage);
    proxy.restore();
    await Promise.all([first.flush(), open().flush()]);
    world.advance(HOUR_MS);
    await open({ storage: stale }).flush();
    expect([storage.size, stale.size]).toEqual([0, 0]);
    expect(await history(goalId)).toHaveLength(3);
  });

  test.for([30, -30])(
    'with the clock off by %i hours, a record counts on the day that it was made',
    async (hours) => {
      const { proxy, goalId, history, open } = await setUp();
      const day = new Date().toISOString().slice(0, 10);
      const made = Date.parse(`${day}T22:00Z`);
      vi.useFakeTimers({ toFake: ['Date'], now: made + hours * HOUR_MS });
      onTestFinished(() => void vi.useRealTimers());
      proxy.refuse();
      const tab = open();
      await tab.add({ goalId, timeZone: 'UTC' });
      await tab.flush();
      vi.setSystemTime(Date.now() + 5 * HOUR_MS);
      world.setTime(made + 5 * HOUR_MS);
      proxy.restore();
      await tab.flush();
      expect(await history(goalId)).toMatchObject([{ day }]);
    },
  );

  test('a refusal and a bad record are kept as failed until dismissed, and hold nothing up', async () => {
    const { goalId, newGoal, open } = await setUp();
    const once = await newGoal('Paint', 'SIMPLE');
    const tab = open();
    for (const record of [{ goalId: once }, { goalId: once }, { goalId, occurredAt: 'soon' }, { goalId }]) {
      await tab.add(record);
    }
    await tab.flush();
    expect(tab.sent).toEqual(['Paint', 'Swim']);

    const later = open();
    await later.flush();
    expect(later.records.map(({ failure }) => failure?.code)).toEqual(['GOAL_COMPLETE', 'BAD_USER_INPUT']);
    await later.dismiss(later.records[0].key);
    expect(later.records).toHaveLength(1);
  });

  test('a token that may not record fails the record', async () => {
    const { player, goalId, open } = await setUp();
    const tab = open();
    tab.client.setToken(ok(await player.get(CreateReadTokenDocument, { label: 'Wall' })).token);
    await tab.add({ goalId });
    await tab.flush();
    expect(tab.records).toMatchObject([{ failure: { code: 'FORBIDDEN' } }]);
  });

  test('records wait while the token is another player’s or none, and are not another outbox’s', async () => {
    const { player, goalId, open } = await setUp();
    const other = await world.newPlayer();
    const sentAs: unknown[] = [];
    const tab = open({}, () => sentAs.push(tab.client.token));
    tab.client.setToken(other.token);
    await tab.add({ goalId });
    await tab.flush();
    tab.client.setToken(null);
    await tab.flush();
    await tab.dismiss(tab.records[0].key);

    const theirs = open({ playerId: (await other.get(MeDocument)).id });
    await theirs.flush();
    expect(theirs.records).toEqual([]);

    tab.client.setToken(player.token);
    await tab.flush();
    expect([tab.sent, sentAs]).toEqual([['Swim'], [player.token]]);
  });

  test('a storage may be async, and may hold what is not a record', async () => {
    const { goalId, player, open } = await setUp();
    const { id } = await player.get(MeDocument);
    const map = new Map([`tallgrass.outbox.${id}.torn`, 'theme'].map((key) => [key, '{"key":']));
    const tab = open({
      storage: {
        entries: async () => [...map],
        set: async (key, value) => map.set(key, value),
        delete: async (key) => map.delete(key),
      },
    });
    await tab.add({ goalId });
    await tab.flush();
    expect([tab.sent, map.size]).toEqual([['Swim'], 2]);
  });
});

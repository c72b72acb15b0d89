import { expect, test } from 'vitest';
import { DeletePlayerDocument } from '../../src/client/generated.ts';
import { inbox } from '../../src/engine/inbox.ts';
import { DAY, MINUTE, playerAggregate, randomId, unavailable } from '../../src/index.ts';
import { crashAt, holdCommit, newReader } from '../features/accounts/members.ts';
import { onEachStore, onStore } from '../support/world.ts';
import { bin, coinsOf, FILL, jar, jars, prize, SMASH } from './jars.ts';

const options = { features: [jars], testClock: true };

async function givenJar(world) {
  const [player, id] = [await world.newPlayer(), randomId()];
  await player.get(FILL, { id });
  const tasksOf = (aggregate) => world.game.store.readTasks(aggregate, '', 99);
  const notes = async () => (await world.game.aggregates.view(playerAggregate(player.id))).count(inbox);
  return {
    player,
    id,
    tasksOf,
    notes,
    isToPlayer: ({ aggregate }) => aggregate === playerAggregate(player.id),
  };
}

onEachStore('a message', options, (world) => {
  test('has had its effect when the mutation answers, under its key, and leaves nothing behind', async () => {
    const { player, id, tasksOf, notes } = await givenJar(world);
    expect(await player.get(SMASH, { id, key: 'k' })).toEqual({ player: { coins: 10 } });
    const events = player.subscribe('subscription { playerEvents(after: 0) { idempotencyKey message } }');
    expect(await events.take(1)).toEqual([{ idempotencyKey: 'k', message: 'A jar pays 10.' }]);
    expect([await tasksOf(jar(id)), await notes()]).toEqual([[], 1]);

    await world.runFor(61 * MINUTE);
    expect([await tasksOf(playerAggregate(player.id)), await notes()]).toEqual([[], 0]);
  });

  test.each(['before', 'after'])('takes effect once if its node fails %s delivering it', async (when) => {
    const { player, id, tasksOf, isToPlayer } = await givenJar(world);
    const crashed = crashAt(world, isToPlayer, when);
    await player.get(SMASH, { id });
    await crashed;
    await world.runFor(MINUTE);
    expect([await coinsOf(player), await tasksOf(jar(id))]).toEqual([10, []]);
  });

  test('is delivered by the retry of a mutation whose node failed first', async () => {
    const { player, id, isToPlayer } = await givenJar(world);
    await world.game.tasks.stop();
    const { store } = world.game;
    const commit = store.commit.bind(store);
    store.commit = (each) => (isToPlayer(each) ? Promise.reject(unavailable()) : commit(each));
    expect(await player.errorCode(SMASH, { id, key: 'k' })).toBe('UNAVAILABLE');
    store.commit = commit;

    expect(await player.get(SMASH, { id, key: 'k' })).toEqual({ player: { coins: 10 } });
    world.game.tasks.start();
  });

  test('takes effect once though its sender holds on to it for longer than any receipt lasts', async () => {
    const { player, id, tasksOf, notes } = await givenJar(world);
    const { store } = world.game;
    const settle = store.settleTask.bind(store);
    store.settleTask = (task, retryAfterMs) => settle(task, task.aggregate === jar(id) ? DAY : retryAfterMs);
    await player.get(SMASH, { id });
    await world.runFor(3 * DAY);
    expect([await coinsOf(player), await notes(), (await tasksOf(jar(id))).length]).toEqual([10, 1, 1]);

    store.settleTask = settle;
    await world.runFor(2 * DAY);
    expect([await coinsOf(player), await notes(), await tasksOf(jar(id))]).toEqual([10, 0, []]);
  });

  test('that a paused node still holds does nothing, even once its note has gone', async () => {
    const { player, id, tasksOf, notes, isToPlayer } = await givenJar(world);
    const delivery = holdCommit(world, isToPlayer);
    const smashed = player.get(SMASH, { id });
    await delivery.reached;
    const [copy] = await tasksOf(jar(id));
    delivery.release();
    await smashed;
    await world.runFor(DAY);
    expect(await notes()).toBe(0);

    await world.game.courier.deliver(copy);
    expect(await coinsOf(player)).toBe(10);
  });

  test('that is slow to arrive does not hold up the answer to its sender', async () => {
    const [other, id] = [await world.newPlayer(), randomId()];
    const arrival = holdCommit(world, ({ aggregate }) => aggregate === playerAggregate(other.id));
    await world.game.aggregates.run(jar(id), { decide: (tx) => tx.send(prize, other.id, 5) });
    expect(await coinsOf(other)).toBe(0);
    arrival.release();
    await expect.poll(() => coinsOf(other)).toBe(5);
  });

  test.each(['exists', 'does not exist'])(
    'takes effect once though it erases its addressee, which %s',
    async (state) => {
      const { player, id, tasksOf } = await givenJar(world);
      const { aggregates, courier, store } = world.game;
      const settle = store.settleTask.bind(store);
      store.settleTask = (task, retryAfterMs) =>
        settle(task, task.aggregate === playerAggregate(player.id) ? MINUTE : retryAfterMs);
      await aggregates.run(playerAggregate(player.id), {
        decide: (tx) => tx.send(bin, state === 'exists' ? id : 'none', player.id),
      });
      store.settleTask = settle;
      const copy = (await tasksOf(playerAggregate(player.id))).find(({ name }) =>
        name.startsWith('message/'),
      );
      await courier.deliver(copy);
      expect(await coinsOf(player)).toBe(1);
    },
  );

  test('that was paid is not also returned, if its player is erased before its sender has let go', async () => {
    const { player, id } = await givenJar(world);
    const { store } = world.game;
    const settle = store.settleTask.bind(store);
    store.settleTask = (task) => settle(task, MINUTE);
    await player.get(SMASH, { id });
    store.settleTask = settle;
    await player.get(DeletePlayerDocument);
    await world.runFor(DAY);
    expect(await world.api.get('query ($id: ID!) { jar(id: $id) }', { id })).toBe(0);
  });

  test('to a deleted player goes back to its sender once, and does not bring them back', async () => {
    const { player, id } = await givenJar(world);
    await player.get(DeletePlayerDocument);
    await world.runFor(DAY);
    expect(await world.api.get('query ($id: ID!) { jar(id: $id) }', { id })).toBe(10);
    expect(await world.game.store.read(playerAggregate(player.id), {})).toMatchObject({ version: null });
  });
});

onEachStore('a task in a transaction', options, (world) => {
  test('takes effect once though it is never settled', async () => {
    const player = await world.newPlayer();
    await player.get('mutation { remindMe { __typename } }');
    const crashed = crashAt(world, ({ aggregate }) => aggregate === playerAggregate(player.id), 'after');
    await expect(world.runFor(DAY)).rejects.toThrow('jarReminder failed');
    await crashed;
    await world.runFor(DAY);
    expect(await coinsOf(player)).toBe(1);
  });

  test('does nothing if it was replaced after a node had claimed it', async () => {
    const { player, id } = await givenJar(world);
    const { store, tasks } = world.game;
    const claim = store.claimTasks.bind(store);
    await tasks.stop();
    store.claimTasks = async (...terms) => {
      const claimed = await claim(...terms);
      if (claimed.tasks.some(({ aggregate }) => aggregate === jar(id))) {
        store.claimTasks = claim;
        await player.get(FILL, { id });
      }
      return claimed;
    };
    await world.runFor(MINUTE);
    expect(await coinsOf(player)).toBe(0);
    await world.runFor(MINUTE);
    expect(await coinsOf(player)).toBe(20);
  });

  test('goes with its player, as do their standings', async () => {
    const { player, id, tasksOf } = await givenJar(world);
    await player.get(SMASH, { id });
    await player.get('mutation { remindMe { __typename } }');
    const board = async () =>
      JSON.stringify(await world.api.get('{ leaderboard(metric: JAR_TAKINGS) { rows { player { id } } } }'));
    expect(await board()).toContain(player.id);

    await player.get(DeletePlayerDocument);
    await world.runFor(0);
    expect(await tasksOf(playerAggregate(player.id))).toEqual([]);
    expect(await board()).not.toContain(player.id);
  });
});

onStore('redis', 'a command on a shared aggregate', options, (world) => {
  test("acts once for a key on whichever nodes it arrives, and the key is the player's own", async () => {
    const nodes = [world, await world.addNode(), await world.addNode()];
    const { player, id } = await givenJar(world);
    const answers = await Promise.all(
      [...nodes, ...nodes].map((node) => player.via(node).get(FILL, { id, key: 'k' })),
    );
    expect(answers).toEqual(Array(6).fill({ held: 20 }));
    expect(await (await world.newPlayer()).get(FILL, { id, key: 'k' })).toEqual({ held: 30 });
    expect(await player.get(FILL, { id: 'another', key: 'k' })).toEqual({ code: 'IDEMPOTENCY_KEY_REUSED' });
    expect(await player.get(FILL, { id, key: '' })).toEqual({ code: 'INVALID_INPUT' });
  });

  test("keeps the caller's key out of another player's feed", async () => {
    const [player, other] = [await world.newPlayer(), await world.newPlayer()];
    await player.get(`mutation { tip(id: "${other.id}", idempotencyKey: "mine") { __typename } }`);
    expect(
      await other.subscribe('subscription { playerEvents(after: 0) { idempotencyKey } }').take(1),
    ).toEqual([{ idempotencyKey: null }]);
  });

  test('needs the token of a full session', async () => {
    const { player, id } = await givenJar(world);
    expect(await world.api.errorCode(FILL, { id })).toBe('UNAUTHENTICATED');
    expect(await (await newReader(player)).errorCode(FILL, { id })).toBe('FORBIDDEN');
    expect(await player.get(FILL, { id })).toEqual({ held: 20 });
  });

  test.each(['', 'a\0b', '{tag}', 'é', 'x'.repeat(65)])('stores nothing under the id %j', async (id) => {
    const player = await world.newPlayer();
    expect(await player.errorCode(FILL, { id })).toBe('INTERNAL_SERVER_ERROR');
    expect(await world.api.get('query ($id: ID!) { jar(id: $id) }', { id })).toBeNull();
  });
});

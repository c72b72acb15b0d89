import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import {
  CreateCharacterDocument,
  CreateDuelDocument,
  MeDocument,
  MoveDocument,
  ReplayDuelDocument,
  unwrap,
} from '../../src/client/index.ts';
import {
  DAY,
  defineFeature,
  defineMessage,
  defineTask,
  on,
  outside,
  playerAggregate,
  playerCreated,
  SECOND,
} from '../../src/index.ts';
import { temporaryFolder } from '../store/support.ts';
import { programs } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';
import { testServer } from '../support/test-server.ts';

async function redis() {
  const server = await startRedis();
  onTestFinished(() => server.stop());
  return { redisUrl: server.url };
}

test.for([
  ['the embedded store', async () => ({})],
  ['Redis', redis],
])('on %s, advance runs each deadline in its turn, and no later one', async ([store, options], { skip }) => {
  skip(store === 'Redis' && !programs.redis);
  const server = await testServer(await options());
  const player = await server.newPlayer({ seed: 'a' });
  const { character } = unwrap(
    (await player.request(CreateCharacterDocument, { name: 'Thorin', class: 'WARRIOR' })).createCharacter,
  );
  const { duel } = unwrap(
    (await player.request(CreateDuelDocument, { characterIds: [character.id], againstBot: true })).createDuel,
  );
  const now = async () => (await player.request(ReplayDuelDocument, { duelId: duel.id })).battle;

  await server.advance(20 * SECOND);
  expect(await now()).toMatchObject({ turnCount: duel.turnCount });
  await server.advance(10 * SECOND);
  expect(await now()).toMatchObject({ turnCount: duel.turnCount + 2 });
  await server.advance(60 * SECOND);
  expect(await now()).toMatchObject({ turnCount: duel.turnCount + 5, endReason: 'TIMEOUT' });
});

test("keys and sessions expire by a test server's clock, which is its own", async () => {
  const [server, other] = [await testServer(), await testServer()];
  const [player, bystander] = [await server.newPlayer(), await other.newPlayer()];
  const move = async (direction) =>
    (await player.request(MoveDocument, { direction, idempotencyKey: 'k' })).move;
  await move('UP');
  expect(await move('DOWN')).toMatchObject({ code: 'IDEMPOTENCY_KEY_REUSED' });
  await server.advance(DAY + SECOND);
  expect(await move('DOWN')).toMatchObject({ __typename: 'MoveSuccess' });

  await server.advance(181 * DAY);
  await expect(player.request(MeDocument)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect((await bystander.request(MeDocument)).me.id).toBe(bystander.id);
});

test('advance rejects with the error of a task, after a single try however far it goes', async () => {
  const chore = defineTask('chore');
  let tries = 0;
  const handlers = [
    on(playerCreated, (tx) => tx.schedule(chore, null, DAY)),
    outside(chore, async () => Promise.reject(new Error(`Try ${++tries} went wrong.`))),
  ];
  const server = await testServer({
    features: [defineFeature({ name: 'chores', handlers })],
    logLevel: 'silent',
  });
  await server.newPlayer();
  await expect(server.advance(365 * DAY)).rejects.toThrow('The task chore failed: Error: Try 1 went wrong.');
  expect(tries).toBe(1);
  await expect(server.advance(-1)).rejects.toThrow('only goes forward');
});

test('advance rejects with the error of a message that its last task sent', async () => {
  const [chore, letter] = [defineTask('chore'), defineMessage('letter', playerAggregate)];
  const handlers = [
    on(playerCreated, (tx) => tx.schedule(chore, null, DAY)),
    on(chore, (tx) => tx.send(letter, tx.id, null)),
    on(letter, () => Promise.reject(new Error('Unreadable.'))),
  ];
  const server = await testServer({
    features: [defineFeature({ name: 'post', handlers })],
    logLevel: 'silent',
  });
  await server.newPlayer();
  await expect(server.advance(DAY)).rejects.toThrow('The message letter failed: Error: Unreadable.');
});

test('a task that never ends does not keep its server from closing, and the next server takes it', async () => {
  const [chore, dataDir] = [defineTask('chore'), temporaryFolder()];
  const runs: string[] = [];
  const start = (run) =>
    testServer({
      dataDir,
      features: [
        defineFeature({
          name: 'chores',
          handlers: [on(playerCreated, (tx) => tx.schedule(chore, null, 0)), outside(chore, run)],
        }),
      ],
    });
  const first = await start(() => new Promise(() => runs.push('first')));
  await first.newPlayer();
  await expect.poll(() => runs).toEqual(['first']);
  await first.close();
  await (await start(async () => runs.push('second'))).advance(5 * SECOND);
  expect(runs).toEqual(['first', 'second']);
});

test('close ends subscriptions, and leaves a folder that it was given', async () => {
  const dataDir = temporaryFolder();
  const server = await testServer({ dataDir });
  const next = (await server.newPlayer()).subscribe('subscription { playerEvents { sequence } }').next();
  await server.close();
  expect([await next, existsSync(`${dataDir}/data.mdb`)]).toMatchObject([{ done: true }, true]);
});

test('a test makes players in a world whose sign-up is closed, which stays closed to its clients', async () => {
  const player = await (await testServer({ signUp: 'closed' })).newPlayer({ name: 'Ann' });
  expect((await player.request(MeDocument)).me.name).toBe('Ann');
  await expect(player.request('mutation { createPlayer(name: "Bob") { __typename } }')).rejects.toMatchObject(
    { code: 'FORBIDDEN' },
  );
});

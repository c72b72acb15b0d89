import { describe, expect, onTestFinished, test as plainTest, vi } from 'vitest';
import {
  FleeDocument,
  MoveDocument,
  ThrowBallDocument,
  TrainerDocument,
  UpdatePlayerDocument,
} from '../../src/client/generated.ts';
import { Api, ok } from '../support/api.ts';
import { spawnServer } from '../support/process.ts';
import { onEachStore, World } from '../support/world.ts';
import { range, ready, rules, step, stepsTaken, test } from './rig.ts';

const throwPoke = async (player: Api, idempotencyKey) =>
  ok(await player.get(ThrowBallDocument, { ball: 'POKE', idempotencyKey }));
const pokeBalls = async (player: Api) =>
  (await player.get(TrainerDocument)).bag.find(({ ball }) => ball === 'POKE')?.count;

onEachStore('an idempotency key', { rules }, (world) => {
  plainTest('repeats a catch after its battle has ended, with the player as they are now', async () => {
    const player = await world.newPlayer();
    await player.get(MoveDocument, { direction: 'DOWN' });
    const first = ok(await player.get(ThrowBallDocument, { ball: 'MASTER', idempotencyKey: 'catch' }));
    await player.get(MoveDocument, { direction: 'UP' });

    const again = ok(await player.get(ThrowBallDocument, { ball: 'MASTER', idempotencyKey: 'catch' }));

    expect(first.turn.outcome).toBe('CAPTURED');
    expect([again.turn, again.battle]).toEqual([first.turn, first.battle]);
    expect(again.player).toMatchObject({ position: { y: 0 }, party: [{}] });
  });

  plainTest(
    'is IDEMPOTENCY_KEY_REUSED with other arguments or another mutation, and keeps its first outcome',
    async () => {
      const player = await world.newPlayer();
      await step(player, 'key');
      const reused = { code: 'IDEMPOTENCY_KEY_REUSED', field: 'idempotencyKey' };

      expect(await player.get(MoveDocument, { direction: 'LEFT', idempotencyKey: 'key' })).toMatchObject(
        reused,
      );
      expect(await player.get(FleeDocument, { idempotencyKey: 'key' })).toMatchObject(reused);
      expect([await step(player, 'key'), await stepsTaken(player)]).toEqual([1, 1]);
    },
  );

  plainTest('knows its request however the arguments are written', async () => {
    const player = await world.newPlayer();
    await player.get(UpdatePlayerDocument, { name: 'First', idempotencyKey: 'key' });
    await player.get(UpdatePlayerDocument, { name: 'Second' });

    const again = await player.get(`mutation {
      alias: updatePlayer(idempotencyKey: "key", timeZone: null, name: "First") { ... on PlayerSuccess { player { name } } }
    }`);

    expect(again).toEqual({ player: { name: 'Second' } });
  });

  plainTest('is left unused by a refusal', async () => {
    const player = await world.newPlayer();
    expect(await player.get(FleeDocument, { idempotencyKey: 'key' })).toMatchObject({
      code: 'NOT_IN_BATTLE',
    });
    await player.get(MoveDocument, { direction: 'DOWN' });

    expect(await player.get(FleeDocument, { idempotencyKey: 'key' })).toMatchObject({
      turn: { outcome: 'FLED' },
    });
  });

  plainTest('is used by a command that changed nothing', async () => {
    const player = await world.newPlayer({ name: 'Same' });
    await player.get(UpdatePlayerDocument, { name: 'Same', idempotencyKey: 'key' });
    await player.get(UpdatePlayerDocument, { name: 'Other' });

    const again = await player.get(UpdatePlayerDocument, { name: 'Same', idempotencyKey: 'key' });

    expect(again).toMatchObject({ player: { name: 'Other' } });
  });

  plainTest('belongs to one player', async () => {
    const [one, other] = [await world.newPlayer(), await world.newPlayer()];
    await step(one, 'key');
    await step(other, 'key');
    expect([await stepsTaken(one), await stepsTaken(other)]).toEqual([1, 1]);
  });

  plainTest('outlives a node that is killed', async () => {
    const own = await new World(world.store, { rules }).start();
    onTestFinished(() => own.stop());
    await own.stopNodes();
    const node = await spawnServer(own.env);
    onTestFinished(() => node.stop('SIGKILL'));
    const player = await new Api(node.url).newPlayer();
    await player.get(MoveDocument, { direction: 'DOWN' });
    const first = await throwPoke(player, 'throw');

    await node.stop('SIGKILL');
    await own.addNode();

    expect(await throwPoke(player.via(own), 'throw')).toEqual(first);
    expect(await pokeBalls(player.via(own))).toBe(998);
  });
});

describe('through two nodes', () => {
  test('one key sent to both at the same moment throws one ball', async ({ rig: { world, far } }) => {
    for (let round = 0; round < 10; round++) {
      const player = await world.newPlayer();
      await player.get(MoveDocument, { direction: 'DOWN' });

      const answers = await Promise.all(
        range(1, 6).map((i) => throwPoke(player.via(i % 2 ? world : far), 'key')),
      );

      expect(answers.map(({ turn }) => turn)).toEqual(Array(6).fill(answers[0].turn));
      expect(await pokeBalls(player)).toBe(998);
    }
  });

  test('one key sent to both with different arguments acts for one of them', async ({
    rig: { world, far },
  }) => {
    for (let round = 0; round < 10; round++) {
      const player = await world.newPlayer();

      const answers = await Promise.all([
        player.get(UpdatePlayerDocument, { name: 'Near', idempotencyKey: 'key' }),
        player.via(far).get(UpdatePlayerDocument, { name: 'Far', idempotencyKey: 'key' }),
      ]);

      const told = answers.map((answer) => ('code' in answer ? answer.code : 'done'));
      expect(told.sort()).toEqual(['IDEMPOTENCY_KEY_REUSED', 'done']);
      expect((await player.get(TrainerDocument)).sequence).toBe(1);
    }
  });

  test('concurrent commands all take effect, one after another', async ({ rig: { world, far, player } }) => {
    const places = await Promise.all(
      range(1, 200).map((i) => step(player.via(i % 2 ? world : far), i % 3 ? `key ${i}` : undefined)),
    );

    expect(places.sort((a, b) => a - b)).toEqual(range(1, 200));
    expect(await stepsTaken(player)).toBe(200);
  });

  test.for([undefined, 'key'])(
    'a command whose reply from Redis is lost once acts once and is answered, with the key %s',
    async (idempotencyKey, { rig: { far, proxy, player } }) => {
      await player.get(MoveDocument, { direction: 'DOWN' });
      const { store } = far.game;
      const commit = store.commit.bind(store);
      const spy = vi.spyOn(store, 'commit').mockImplementationOnce((request) => {
        proxy.dropReplies();
        return commit(request);
      });
      onTestFinished(() => spy.mockRestore());

      expect((await throwPoke(player.via(far), idempotencyKey)).turn.number).toBe(2);
      expect(await pokeBalls(player)).toBe(998);
    },
  );

  test("a commit whose every reply is lost is UNAVAILABLE, and its key then gives that commit's outcome", async ({
    rig,
  }) => {
    const { far, proxy, player } = rig;
    await player.get(MoveDocument, { direction: 'DOWN' });
    const { store } = far.game;
    const commit = store.commit.bind(store);
    const spy = vi.spyOn(store, 'commit').mockImplementation((request) => {
      proxy.dropReplies(Number.POSITIVE_INFINITY);
      return commit(request);
    });
    // Again, in the rare case that the reply to a poll for tasks was dropped before the commit got out.
    while ((await pokeBalls(player)) === 999) {
      await ready(far);
      const code = await player
        .via(far)
        .errorCode(ThrowBallDocument, { ball: 'POKE', idempotencyKey: 'key' });
      expect(code).toBe('UNAVAILABLE');
      proxy.restore();
    }
    spy.mockRestore();

    await ready(far);
    expect((await throwPoke(player.via(far), 'key')).turn.number).toBe(2);
    expect((await throwPoke(player, 'key')).turn.number).toBe(2);
    expect(await pokeBalls(player)).toBe(998);
  });
});

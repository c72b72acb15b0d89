import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { AdminBanPlayerDocument, CreateTokenDocument, MoveDocument } from '../../src/client/index.ts';
import { behindProxy, clientFor } from '../client/support.ts';
import { range, rules, sequences, statusOf, step, stepsTaken, walk } from '../engine/rig.ts';
import { ADMIN_KEY, namesFound, operatorOf } from '../features/admin/operator.ts';
import { fight, ratings, running } from '../features/duels/duelists.ts';
import { earn } from '../features/rankings/players.ts';
import { before, inside, rowsOf } from '../store/redis/support.ts';
import { forThisTest, temporaryFolder } from '../store/support.ts';
import { Api, textOf } from '../support/api.ts';
import { runCli, spawnServer } from '../support/process.ts';
import { programs } from '../support/programs.ts';
import { startRedis, until } from '../support/redis.ts';
import { buildRelease, hasRelease } from '../support/release.ts';
import { World } from '../support/world.ts';

const EVENTS = 'subscription { playerEvents(after: 0) { __typename sequence at message idempotencyKey } }';
const RECORD = `mutation ($goalId: ID!, $key: String) {
  recordEvent(goalId: $goalId, idempotencyKey: $key) { ... on RecordSuccess { record { id } } } }`;
const CREATE_GOAL = `mutation { createGoal(input: { kind: ETERNAL, name: "Run", points: 10 }) {
  ... on GoalSuccess { goal { id } } } }`;

afterEach(() => void vi.restoreAllMocks());

describe.skipIf(!programs.redis || !hasRelease())('with the release that stored format 1', () => {
  let dist;
  let main;
  beforeAll(() => {
    dist = buildRelease();
    main = join(dist, 'cli/main.js');
  }, 180_000);

  function settingsWith(store) {
    const RULES_FILE = join(temporaryFolder(), 'rules.json');
    writeFileSync(RULES_FILE, JSON.stringify(rules));
    return { ...store, RULES_FILE };
  }

  async function startOld(env) {
    const old = await spawnServer(env, [], main);
    onTestFinished(async () => void (await old.stop('SIGKILL')));
    return old;
  }

  function follow(player) {
    const feed = player.subscribe(EVENTS);
    onTestFinished(() => feed.close());
    return feed;
  }

  test('an old server takes no token with scopes, and what it did to players is mended once it has gone', async () => {
    const env = settingsWith({ REDIS_URL: (await forThisTest(startRedis())).url });
    const old = await startOld(env);
    const world = new World('redis', { env: { ...env, ADMIN_KEY }, testClock: true });
    await forThisTest(world.start());
    const script = { label: 'Script', scopes: ['goals:read'] };
    const { token } = await (await world.newPlayer({ name: 'Early' })).get(CreateTokenDocument, script);
    expect(await new Api(old.url, token).errorCode('{ me { id } }')).toBe('UNAUTHENTICATED');
    expect(await namesFound(operatorOf(world))).toEqual(['Early']);

    await new Api(old.url).newPlayer({ name: 'Late' });
    const [leaver, cheat] = [
      await world.newPlayer({ name: 'Leaver' }),
      await world.newPlayer({ name: 'Cheat' }),
    ];
    await new Api(old.url, leaver.token).get('mutation { deletePlayer { __typename } }');
    await operatorOf(world).get(AdminBanPlayerDocument, { playerId: cheat.id });
    await earn(new Api(old.url, cheat.token), 5);
    await operatorOf(world).get(AdminBanPlayerDocument, { playerId: cheat.id });
    expect((await world.api.get('{ leaderboard(metric: POINTS_EARNED) { rows { value } } }')).rows).toEqual(
      [],
    );
    await old.stop();
    await until('the old server is taken to be gone', async () => {
      await world.runFor(61_000);
      return !world.game.store.shared?.hasOlderServers();
    });
    await world.runFor(11_000);
    expect(await namesFound(operatorOf(world), 'la')).toEqual(['Late']);
    const counts = ['tallgrass.names', 'tallgrass.players'].map((index) =>
      world.game.store.countIndex(index),
    );
    expect(await Promise.all(counts)).toEqual([3, 3]);
    expect((await world.game.store.read(`player:${leaver.id}`, {})).version).toBe(null);
  });

  test("the typed client follows an old server's world feed, and resumes it once it has met a new one", async () => {
    const env = settingsWith({ REDIS_URL: (await forThisTest(startRedis())).url });
    let server = await startOld(env);
    const PORT = new URL(server.url).port;
    const proxy = await behindProxy(server);
    const client = clientFor({ url: proxy.url });
    const heard: string[] = [];
    void (async () => {
      for await (const { worldEvents } of client.subscribe(
        'subscription { worldEvents { player { name } } }',
      ))
        heard.push(worldEvents.player.name);
    })();
    const complete = async (name, { url } = server) => earn(await new Api(url).newPlayer({ name }), 1);
    await expect.poll(() => complete('On the old').then(() => heard)).toContain('On the old');

    await server.stop();
    server = await forThisTest(spawnServer({ ...env, PORT }));
    await expect.poll(() => complete('On the new').then(() => heard)).toContain('On the new');

    proxy.refuse();
    await complete('Meanwhile');
    await server.stop();
    server = await startOld(settingsWith({ DATA_DIR: temporaryFolder(), PORT }));
    proxy.restore();
    await expect.poll(() => client.status).toBe('connected');
    await complete('Unlogged');
    await server.stop();
    await forThisTest(spawnServer({ ...env, PORT }));
    await expect.poll(() => heard).toContain('Meanwhile');
  });

  test('a rolling deploy applies each move once, packs only after the old server is silent, and then fences it off', async () => {
    const env = settingsWith({ REDIS_URL: (await forThisTest(startRedis())).url });
    const old = await startOld(env);
    const onOld = await new Api(old.url).newPlayer();
    const { id: goalId } = (await onOld.get(CREATE_GOAL)).goal;
    const record = async (player, key) => (await player.get(RECORD, { goalId, key })).record.id;
    const records = [await record(onOld, 'record 0')];

    const redis = await inside(env);
    const world = new World('redis', { env, testClock: true });
    await forThisTest(world.start());
    const onNew = onOld.via(world);
    const feeds = [follow(onOld), follow(onNew)];

    // Both serve: a move on one and its repeat on the other, by turns, and then on both at once.
    for (let n = 1; n <= 30; n++) {
      const [one, other] = n % 2 ? [onOld, onNew] : [onNew, onOld];
      expect([await step(one, `step ${n}`), await step(other, `step ${n}`)]).toEqual([n, n]);
      records.push(await record(other, `record ${n}`));
      expect(await record(one, `record ${n}`)).toBe(records[n]);
    }
    for (let n = 31; n <= 40; n++)
      expect(await Promise.all([onOld, onNew].map((each) => step(each, `step ${n}`)))).toEqual([n, n]);
    await Promise.all([onOld, onNew].map((each) => walk(each, 10)));
    const state = async (player) => [await stepsTaken(player), (await player.get('{ me { score } }')).score];
    expect([await state(onOld), await state(onNew)]).toEqual([
      [60, 310],
      [60, 310],
    ]);
    const events = await feeds[0].take(92);
    expect(sequences(events)).toEqual(range(1, 92));
    expect(await feeds[1].take(92)).toEqual(events);

    // Whichever server deals the last blow, the duel is paid once.
    const duels = await Promise.all([0, 1].map(() => running(world)));
    const { createClient, PlayDuelTurnDocument } = await import(
      pathToFileURL(join(dist, 'client/index.js')).href
    );
    const playingOnOld = (player) => ({
      id: player.id,
      get: (_, variables) => player.via(old).get(PlayDuelTurnDocument, variables),
    });
    for (const [index, { duel, first, players }] of duels.entries())
      await fight(
        players.map((each) => ((each === first) === (index === 0) ? playingOnOld(each) : each)),
        duel,
      );
    const paid = () => Promise.all(duels.map(({ first, second }) => ratings(first, second)));
    await expect.poll(paid).toEqual([
      [1016, 984],
      [1016, 984],
    ]);

    // A minute passes between any two looks at the bait, and the old server takes it in that time.
    let [looks, isOldRunning] = [0, true];
    before('bait', async () => {
      await until('the bait is taken', async () => !isOldRunning || (await redis.bait()) === null);
      world.skip(61_000);
      looks++;
    });
    await expect.poll(() => looks).toBeGreaterThan(2);
    expect(await redis.call('keys', '*}b:*')).toEqual([]);
    expect(world.game.store.shared.hasOlderServers()).toBe(true);
    expect(await runCli(['serve'], { ...env, PORT: '0' }, { main })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/has format version 2, and this release reads up to 1/),
    });

    old.child.kill('SIGSTOP');
    isOldRunning = false;
    await expect.poll(redis.format).toEqual({ version: 2, partitions: 16 });
    expect(await redis.blocksOf(`player:${onOld.id}`)).toBeGreaterThan(0);
    const stored = async () => (await rowsOf(env)).filter((row) => row.includes(onOld.id));
    const packed = await stored();
    old.child.kill('SIGCONT');

    // A permanent receipt is in a block now, where the old server would miss it and record again.
    const repeat = () => onOld.errorCode(RECORD, { goalId, key: 'record 1' });
    await expect.poll(repeat).toBe('INTERNAL_SERVER_ERROR');
    const client = createClient({ url: old.url, token: onOld.token });
    const move = { direction: 'RIGHT', idempotencyKey: 'step 61' };
    const fetched = vi.spyOn(globalThis, 'fetch');
    await expect(client.request(textOf(MoveDocument), move)).rejects.toMatchObject({
      code: 'INTERNAL_SERVER_ERROR',
    });
    // The released client does not retry that code, and docs/deploying.md says so.
    expect(fetched).toHaveBeenCalledOnce();
    expect(await onOld.errorCode('mutation { deletePlayer { __typename } }')).toBe('INTERNAL_SERVER_ERROR');
    expect(await stored()).toEqual(packed);
    await expect.poll(() => statusOf(old, '/readyz')).toBe(200);

    for (const [n, id] of records.entries()) expect(await record(onNew, `record ${n}`)).toBe(id);
    expect([await step(onNew, 'step 1'), await step(onNew, 'step 61')]).toEqual([1, 61]);
    expect(await state(onNew)).toEqual([61, 310]);
    expect(await follow(onNew).take(92)).toEqual(events);
    expect(await paid()).toEqual([
      [1016, 984],
      [1016, 984],
    ]);
  });

  test.each(['redis', 'embedded'])(
    'the way back on the %s store is a backup that the old release took before the upgrade',
    async (store) => {
      const redis = store === 'redis' && (await forThisTest(startRedis()));
      const [env, target] = ['old:', 'again:'].map((REDIS_PREFIX) =>
        settingsWith(redis ? { REDIS_URL: redis.url, REDIS_PREFIX } : { DATA_DIR: temporaryFolder() }),
      );
      const [byOld, byNew] = ['old', 'new'].map((name) => join(temporaryFolder(), name));
      const refusal = { code: 1, stderr: expect.stringMatching(/has format version 2/) };
      const old = await startOld(env);
      const player = await new Api(old.url).newPlayer();
      await walk(player, 3);
      await old.stop();
      expect((await runCli(['backup', byNew], env)).code).toBe(0);
      expect((await runCli(['backup', byOld], env, { main })).code).toBe(0);

      const world = await new World(store, { env }).start();
      expect(await step(player.via(world)).finally(() => world.stop())).toBe(4);
      expect(await runCli(['serve'], { ...env, PORT: '0' }, { main })).toMatchObject(refusal);
      expect(await runCli(['backup', byOld], env, { main })).toMatchObject(refusal);
      expect(await runCli(['restore', byNew], target, { main })).toMatchObject(refusal);
      expect((await runCli(['restore', byOld], target, { main })).code).toBe(0);
      expect(await stepsTaken(player.via(await startOld(target)))).toBe(3);
    },
  );
});

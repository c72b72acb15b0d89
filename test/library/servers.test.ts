import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  CreateGoalDocument,
  MeDocument,
  PlayerEventsDocument,
  RecordEventDocument,
  UpdatePlayerDocument,
} from '../../src/client/generated.ts';
import { builtIn, createMount, createServer } from '../../src/index.ts';
import { temporaryFolder } from '../store/support.ts';
import { Api, ok } from '../support/api.ts';
import { testServer } from '../support/test-server.ts';
import { jars } from './jars.ts';

const featuresOf = async ({ url }) => (await new Api(url).get('{ serverInfo { features } }')).features;

test('createServer reads no environment and listens for nothing on the process', async () => {
  vi.stubEnv('REDIS_URL', 'not a URL');
  vi.stubEnv('PORT', 'not a port');
  onTestFinished(() => void vi.unstubAllEnvs());
  const listeners = () =>
    ['SIGINT', 'SIGTERM', 'unhandledRejection', 'uncaughtException'].map((name) =>
      process.listenerCount(name),
    );
  const before = listeners();

  const server = await createServer({ port: 0, dataDir: temporaryFolder() });
  expect(server).toEqual({
    url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/),
    close: expect.any(Function),
  });
  expect(await featuresOf(server)).toEqual(Object.keys(builtIn));
  expect(listeners()).toEqual(before);
  await server.close();
  await expect(fetch(server.url)).rejects.toThrow();
});

test.each([
  [{ prot: 1 }, 'There is no option `prot`'],
  [{ port: 1.5 }, '`port` must be a whole number from 0 to 65535, not 1.5.'],
  [{ rateLimit: 1 }, '`rateLimit` must be one of on, off'],
  [{ corsOrigins: ['example.com'] }, '`corsOrigins` must be'],
  [{ redisUrl: 'redis://:hunter2@' }, /^`redisUrl` must look like [^2]*$/],
  [{ redisSentinelMaster: 'game' }, '`redisSentinelMaster` needs `redisUrl`'],
  [{ features: builtIn }, '`features` must be a list of features.'],
  [{ rules: { duels: { turnSeconds: 0 } } }, 'The option `rules` is not valid: duels.turnSeconds'],
  [{ rules: { duel: {} } }, 'no feature has the section "duel"'],
])('the options %j are refused', async (options, message) => {
  await expect(createServer({ dataDir: temporaryFolder(), ...options })).rejects.toThrow(message);
});

test('a habit server, with no map, runs beside the whole game with a feature more', async () => {
  const rules = { capture: { bagSize: 9 } };
  const habits = await testServer({ features: [builtIn.accounts, builtIn.goals], rules });
  const whole = await testServer({ features: [...Object.values(builtIn), jars], rules });
  const names = async ({ url }) =>
    JSON.stringify(
      await new Api(url).get('{ __schema { types { name fields { name } enumValues { name } } } }'),
    );
  const others = /"(map|Pokemon|Duel|Battle|Character|BLOCKED|DUEL_RATING|CAPTURE|encounters|JAR_FULL)"/g;
  expect((await names(habits)).match(others)).toBeNull();
  expect(new Set((await names(whole)).match(others)).size).toBe(10);

  const player = await new Api(habits.url).newPlayer();
  const { goal } = ok(
    await player.get(CreateGoalDocument, { input: { kind: 'SIMPLE', name: 'Run', points: 7 } }),
  );
  expect(await player.get(RecordEventDocument, { goalId: goal.id })).toMatchObject({ player: { coins: 7 } });
  expect(await player.via(whole).errorCode(MeDocument)).toBe('UNAUTHENTICATED');
});

test.each([
  [[], ''],
  [['accounts'], 'accounts'],
  [['battles'], 'battles'],
  [['rankings'], 'rankings'],
  [['characters'], 'accounts characters'],
  [['goals', 'goals'], 'accounts goals rankings'],
  [['pokedex'], 'accounts pokedex rankings'],
  [['capture'], 'accounts battles capture pokedex rankings'],
  [['duels'], 'accounts battles characters duels rankings'],
])('the features %j bring in what they need: %s', async (names, expected) => {
  const server = await testServer({ features: names.map((name) => builtIn[name]) });
  expect((await featuresOf(server)).join(' ')).toBe(expected);
  expect((await (await server.newPlayer({ name: 'Ann' })).request(MeDocument)).me.name).toBe('Ann');
});

describe('mounted in a server of the user', () => {
  async function mount(before = async (_request) => {}) {
    const game = await createMount({ dataDir: temporaryFolder(), logLevel: 'silent' });
    const http = createHttpServer(async (request, response) => {
      await before(request);
      game.request(request, response, () => response.end('mine'));
    }).on('upgrade', game.upgrade);
    await once(http.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(async () => {
      await game.close();
      http.close().closeAllConnections();
    });
    return { game, api: new Api(`http://127.0.0.1:${http.address().port}`) };
  }

  test('it serves HTTP, sockets, event streams and pages, and closes only what is its own', async () => {
    const { game, api } = await mount();
    const text = async (path, method = 'GET') => (await fetch(api.url + path, { method })).text();
    const player = await api.newPlayer();
    const feeds = ['ws', 'sse'].map((transport) =>
      player.subscribe(PlayerEventsDocument, { after: 0 }, transport),
    );
    await player.get(UpdatePlayerDocument, { name: 'Ann' });
    for (const feed of feeds) expect(await feed.take(1)).toMatchObject([{ __typename: 'PlayerUpdated' }]);
    expect(await text('/')).toContain('<script');
    expect([await text('/shop'), await text('/shop', 'POST')]).toEqual(['mine', 'mine']);

    await game.close();
    expect(await feeds[0].ended).toMatchObject({ code: 1001 });
    expect(await feeds[1].ended).toBeInstanceOf(Error);
    expect(await text('/shop')).toBe('mine');
    expect(await player.errorCode(MeDocument)).toBe('UNAVAILABLE');
  });

  test('behind a body parser, it fails instead of waiting for ever', async () => {
    const { api } = await mount((request) => request.toArray());
    expect((await api.post('{ __typename }')).status).toBe(500);
  });
});

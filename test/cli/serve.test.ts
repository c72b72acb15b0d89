import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { MeDocument, MoveDocument, PlayerEventsDocument } from '../../src/client/generated.ts';
import { hostileRequests } from '../server/hostile-requests.ts';
import { Api, Feed, textOf } from '../support/api.ts';
import { freePort } from '../support/ports.ts';
import { runCli, spawnServer } from '../support/process.ts';
import { programs } from '../support/programs.ts';
import { openSocket } from '../support/raw-socket.ts';
import { startRedis } from '../support/redis.ts';

const folder = mkdtempSync(join(tmpdir(), 'tallgrass-serve-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
const fresh = () => ({ DATA_DIR: mkdtempSync(join(folder, 'data-')) });

async function serve(env) {
  const server = await spawnServer(env);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

async function expectOneLine(env, text) {
  const { code, stdout, stderr } = await runCli(['serve'], { PORT: '0', ...fresh(), ...env });
  expect({ code, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringContaining(text)],
  });
}

describe('a server that cannot start says why in one line', () => {
  test.each([
    [{ PORT: 'http' }, 'PORT must be a whole number'],
    [{ RATE_LIMIT: 'maybe' }, 'RATE_LIMIT must be one of on, off'],
    [{ CORS_ORIGINS: 'example.com' }, 'CORS_ORIGINS must be'],
    [{ RULES_FILE: join(folder, 'absent.json') }, 'cannot be read'],
  ])('%j', expectOneLine);

  test.each([
    ['{\n"capture": }', 'is not valid JSON'],
    ['{"capture": {"encounterChance": 2}}', 'capture.encounterChance'],
    ['{"capture": {"bagsize": 9}}', 'bagsize'],
    ['\ufeff{"capture": {"map": ["..", "w"]}}', 'all rows must have the same length'],
  ])('a rules file of %j', async (contents, text) => {
    writeFileSync(join(folder, 'rules.json'), contents);
    await expectOneLine({ RULES_FILE: join(folder, 'rules.json') }, text);
  });

  test('a Redis that does not answer', async () => {
    await expectOneLine({ REDIS_URL: `redis://127.0.0.1:${await freePort()}` }, 'Redis');
  });

  test('a port or a DATA_DIR that another server has', async () => {
    const env = fresh();
    const { url, lines } = await serve(env);
    expect(JSON.parse(lines[0])).toMatchObject({
      playground: `${url}/graphql`,
      store: expect.stringContaining(env.DATA_DIR),
    });
    await expectOneLine({ PORT: new URL(url).port }, 'already in use');
    await expectOneLine(env, 'DATA_DIR');
  });
});

test.skipIf(!programs.redis)(
  'on SIGTERM, begun work is answered and a stock client comes back by itself',
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const env = { REDIS_URL: redis.url, PORT: String(await freePort()) };
    const server = await serve(env);
    const player = await new Api(server.url).newPlayer();
    const stream = player.subscribe(PlayerEventsDocument, { after: 0 }, 'sse');
    const feed = new Feed();
    const client = player.socket({
      retryAttempts: 1000,
      shouldRetry: () => true,
      retryWait: () => new Promise((resolve) => setTimeout(resolve, 100)),
    });
    client.subscribe(
      { query: textOf(PlayerEventsDocument), variables: { after: 0 } },
      { next: (result) => feed.push(result), error: (error) => feed.end(error), complete: () => feed.end() },
    );
    await player.get(MoveDocument, { direction: 'UP' });
    await Promise.all([feed.take(1), stream.take(1)]);

    // Redis holds the commit back, so the move is under way when the signal comes.
    const socket = await openSocket(player);
    await redis.command('CLIENT', 'PAUSE', '1000', 'WRITE');
    socket.subscribe('move', textOf(MoveDocument), { direction: 'DOWN' });
    socket.subscribe('heard', '{ __typename }');
    await expect.poll(() => socket.messages.length).toBe(2);
    expect(await server.stop('SIGTERM')).toBe(0);
    expect((await socket.closed).code).toBe(1001);
    expect(socket.messages[2]).toMatchObject({
      id: 'move',
      payload: { data: { move: { __typename: 'MoveSuccess' } } },
    });
    expect(await stream.ended).toBeInstanceOf(Error);

    await serve(env);
    await player.get(MoveDocument, { direction: 'UP' });
    expect((await feed.until((events) => events.at(-1).sequence === 3)).at(-1).__typename).toBe(
      'TrainerMoved',
    );
    await client.dispose();
  },
);

test('with a heap of 128 MB, the server outlasts requests past every limit, and another player plays on', async () => {
  const { url } = await serve({ ...fresh(), NODE_OPTIONS: '--max-old-space-size=128' });
  const api = new Api(url);
  const [player, uploader] = [await api.newPlayer(), await api.newPlayer()];
  const large = [
    `{"query":"{__typename}","variables":{"a":[${'{},'.repeat(10_000_000)}{}]}}`,
    `"${'x'.repeat(40_000_000)}"`,
  ].map((text) => Buffer.from(text));
  const statuses = await Promise.all([
    ...Object.values(hostileRequests).map(
      async ({ query, variables }) =>
        (await api.post(query, variables, { headers: { accept: 'application/graphql-response+json' } }))
          .status,
    ),
    ...[api, uploader, uploader, uploader].flatMap((sender) =>
      large.map(async (body) => (await sender.post('', {}, { body })).status),
    ),
  ]);
  expect(statuses.filter((status) => ![400, 413, 429].includes(status))).toEqual([]);
  const sockets = await Promise.all([api, uploader, uploader, uploader].map((sender) => openSocket(sender)));
  for (const { ws } of sockets) ws.send(large[0], { binary: false });
  for (const { closed } of sockets) expect([1009, 1013, 1006]).toContain((await closed).code);
  expect((await player.get(MeDocument)).id).toBe(player.id);
});

test('a promise that fails unheard is logged, and does not end the process', async () => {
  const preload = join(folder, 'stray.cjs');
  writeFileSync(preload, "process.on('SIGUSR2', () => Promise.reject(new Error('stray')));");
  const { url, child, lines } = await serve({ ...fresh(), NODE_OPTIONS: `--require ${preload}` });
  child.kill('SIGUSR2');
  await expect.poll(() => lines.at(-1)).toContain('A promise failed unheard');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createLogger } from '../src/server/logger.ts';
import { openGame } from '../src/server/open-game.ts';
import { readSettings } from '../src/server/settings.ts';
import { TestClock } from '../src/testing/clock.ts';
import { freePort } from '../test/support/ports.ts';
import { bin } from '../test/support/process.ts';
import { startRedis, until } from '../test/support/redis.ts';
import { buildRelease } from '../test/support/release.ts';

const script = (name) => fileURLToPath(new URL(`servers/${name}.js`, import.meta.url));

const commands = {
  Tallgrass: [bin, 'serve'],
  'Tallgrass with an empty plugin': [bin, 'serve', '--config', script('empty-plugin')],
  "Tallgrass without the world's log": [script('no-world-log'), 'serve'],
  get 'the first release'() {
    return [join(buildRelease(), 'cli/main.js'), 'serve'];
  },
  'Mercurius with jit': [script('mercurius')],
  'stock Yoga': [script('yoga')],
  'stock Yoga with jit': [script('yoga'), '--jit'],
  'Apollo Server': [script('apollo')],
  floor: [script('floor')],
  'boardgame.io': [script('boardgame')],
  Colyseus: [script('colyseus')],
};

// A path along the top, and grass below it in which every step meets a Pokémon.
const RULES = {
  capture: {
    map: ['C.', 'ww'],
    encounterChance: 1,
    bagSize: 1_000_000,
    startingBag: { POKE: 500_000, MASTER: 500_000 },
  },
};

// The limits stay on and are counted, but set out of reach.
const LIMITS = Object.fromEntries(
  [
    'REQUESTS_PER_PLAYER',
    'REQUESTS_PER_ADDRESS',
    'NEW_PLAYERS_PER_ADDRESS',
    'SOCKETS_PER_ADDRESS',
    'STORED_MB_PER_PLAYER',
    'STORED_MB_PER_ADDRESS',
  ].map((name) => [`LIMIT_${name}`, '1000000000']),
);

export async function startServer(name, env, flags: string[] = []) {
  const port = await freePort();
  const child = spawn(
    process.execPath,
    [...flags, '--expose-gc', '--import', script('probe'), ...commands[name]],
    {
      env: { ...env, PORT: String(port) },
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    },
  );
  const exited = once(child, 'exit');
  const ask = async (question) => {
    const messages = on(child, 'message');
    child.send(question);
    // Colyseus sends messages of its own, meant for a process manager.
    for await (const [message] of messages) if (message.cpu) return message;
  };
  await until(`${name} listens`, async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return socket.destroy();
  });
  return {
    name,
    port,
    url: `http://127.0.0.1:${port}`,
    /** User and system time of all its threads, in µs. */
    cpu: async () => (await ask('cpu')).cpu,
    /** After a full garbage collection. */
    memory: async () => (await ask('memory')).memory,
    /** The most resident memory that it has had, in bytes. Infinite if it has died. */
    peak: () =>
      Promise.race([
        exited.then(() => Infinity),
        ask('cpu').then(
          ({ peak }) => peak,
          () => Infinity,
        ),
      ]),
    stop: () => Promise.all([exited, child.kill('SIGKILL')]),
  };
}

/** Runs `work` with a fresh Redis, a game in this process to prepare data with, and servers on demand. */
export async function inLab(work, rules: object = RULES) {
  const redis = await startRedis();
  const RULES_FILE = join(redis.dir, 'rules.json');
  writeFileSync(RULES_FILE, JSON.stringify(rules));
  const env = { NODE_ENV: 'production', LOG_LEVEL: 'error', REDIS_URL: redis.url, RULES_FILE, ...LIMITS };
  const clock = new TestClock();
  const settings = readSettings({ ...env, RATE_LIMIT: 'off' });
  settings.store.aheadMs = () => clock.aheadMs;
  const { game } = await openGame(settings, createLogger('error'), () => Date.now() + clock.aheadMs);
  const servers = [];
  const info = async (...fields) => {
    const text = String(await redis.command('INFO', 'cpu', 'memory'));
    return fields.reduce((sum, field) => sum + Number(new RegExp(`^${field}:(.*)`, 'm').exec(text)?.[1]), 0);
  };
  try {
    return await work({
      redis,
      game,
      /** Moves that game's clock, and runs the tasks that fall due. */
      advance: (ms) => clock.advance(game, ms),
      redisCpu: async () => (await info('used_cpu_sys', 'used_cpu_user')) * 1e6,
      redisBytes: () => info('used_memory'),
      async start(name, more = {}) {
        servers.push(await startServer(name, { ...env, ...more }));
        return servers.at(-1);
      },
    });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await game.close();
    await redis.stop();
  }
}

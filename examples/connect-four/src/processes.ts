// For the test that kills nodes: a Redis, real servers, and a balancer in front of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server } from 'node:net';
import { createInterface } from 'node:readline';
import type { TestContext } from 'node:test';

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** Resolves once the process has printed a line with `ready` in it. */
async function start(t: TestContext, ready: string, command: string, args: string[], env = {}) {
  const child = spawn(command, args, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => void child.kill('SIGKILL');
  t.after(kill);
  await once(child, 'spawn');
  for await (const line of createInterface({ input: child.stdout }))
    if (line.includes(ready)) return { line, kill };
  throw new Error(`${command} ended before it was ready.`);
}

export async function startRedis(t: TestContext) {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), 'close');
  await start(t, 'Ready to accept', 'redis-server', [
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--save',
    '',
  ]);
  return `redis://127.0.0.1:${port}`;
}

export async function startNode(t: TestContext, redisUrl: string) {
  const env = { PORT: '0', REDIS_URL: redisUrl };
  const { line, kill } = await start(
    t,
    'is running',
    'tallgrass',
    ['serve', '--config', 'dist/config.js'],
    env,
  );
  return { url: JSON.parse(line).play as string, kill };
}

/** Sends every connection to the first node that lives. */
export async function startBalancer(t: TestContext, urls: string[]) {
  let dead = 0;
  let kill: (() => void) | undefined;
  const server = createServer((client) => {
    const node = connect(Number(new URL(urls[dead]).port), '127.0.0.1');
    for (const socket of [client, node])
      socket.on('error', () => {}).on('close', () => [client.destroy(), node.destroy()]);
    client.pipe(node).on('data', (chunk: Buffer) => {
      if (!kill || !chunk.includes('dropDisc')) return client.write(chunk);
      kill();
      kill = undefined;
      dead++;
      client.destroy();
    });
  });
  t.after(() => server.close());
  return {
    url: `http://127.0.0.1:${await listen(server)}`,
    /** Swallows the next answer to a move, and kills the node that gave it. */
    onNextAnswer: (killNode: typeof kill) => {
      kill = killNode;
    },
    lostAnswers: () => dead,
  };
}

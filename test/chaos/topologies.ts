import { freePort } from '../support/ports.ts';
import { DURABLE, startRedis, type TestRedis, until } from '../support/redis.ts';
import { startCluster } from '../support/redis-cluster.ts';
import { startProxy, type TcpProxy } from '../support/tcp-proxy.ts';

// Redis with replicas. Every server announces a proxy's port as its own, so all that reaches it can be cut.

const NAME = 'game';

export interface Server {
  redis: TestRedis;
  proxy: TcpProxy;
}

export interface Replicated {
  env: Record<string, string>;
  servers: Server[];
  sentinel?: TestRedis;
  /** Waits until each master has its replica in step, and gives the pairs. */
  pairs(): Promise<[master: Server, replica: Server][]>;
  /** Asks for a planned failover. It rejects if this is a bad moment. */
  promote(replica: Server): Promise<unknown>;
  /** Cuts a master off from the rest of Redis, but not from the game's nodes. */
  isolate(master: Server): void;
  /** Ends the cut, and has the old master follow the new one. */
  rejoin(old: Server, master: Server): Promise<void>;
  stop(): Promise<unknown>;
}

/** Whether a connection is a replica's or a sentinel's. */
export const isPeer = ({ greeting }) => /replconf|sentinel-/i.test(greeting);

export const isMaster = async ({ redis }: Server) =>
  ((await redis.command('ROLE')) as string[])[0] === 'master';

async function pairsOf(servers: Server[], isAgreed: (pairs: [Server, Server][]) => Promise<boolean>) {
  let pairs: [Server, Server][] = [];
  await until('every master has its replica in step', async () => {
    const roles = (await Promise.all(servers.map(({ redis }) => redis.command('ROLE')))) as unknown[][];
    pairs = roles.flatMap(([role, , port, state], i) => {
      const master = servers.findIndex(({ proxy }) => proxy.port === port);
      const isInStep = role === 'slave' && state === 'connected' && roles[master]?.[0] === 'master';
      return isInStep ? [[servers[master], servers[i]] as [Server, Server]] : [];
    });
    return pairs.length === servers.length / 2 && isAgreed(pairs);
  });
  return pairs;
}

async function sentinel(): Promise<Replicated> {
  const servers = await Promise.all(
    [0, 1].map(async () => {
      const port = await freePort();
      const proxy = await startProxy(port);
      const announced = ['--replica-announce-port', String(proxy.port), '--repl-diskless-sync-delay', '0'];
      return { proxy, redis: await startRedis({ port, args: [...DURABLE, ...announced] }) };
    }),
  );
  const rejoin = async (old: Server, master: Server) => {
    old.proxy.restore();
    // The sentinel would do it too, eight seconds later.
    await old.redis.command('REPLICAOF', '127.0.0.1', master.proxy.port);
  };
  await rejoin(servers[1], servers[0]);
  // First, since a sentinel looks for new replicas only every ten seconds.
  await pairsOf(servers, async () => true);
  const watcher = await startRedis({
    args: ['--sentinel'],
    config: [
      `sentinel monitor ${NAME} 127.0.0.1 ${servers[0].proxy.port} 1`,
      `sentinel down-after-milliseconds ${NAME} 2000`,
      `sentinel failover-timeout ${NAME} 5000`,
    ].join('\n'),
  });
  const ask = async (what: string) => String(await watcher.command('SENTINEL', what, NAME));
  return {
    env: { REDIS_URL: watcher.url, REDIS_SENTINEL_MASTER: NAME },
    servers,
    sentinel: watcher,
    pairs: () =>
      pairsOf(
        servers,
        async ([[master]]) =>
          (await ask('MASTER')).match(`,port,${master.proxy.port},.*,flags,master,`) !== null &&
          /,flags,slave,.*master-link-status,ok/.test(await ask('REPLICAS')),
      ),
    promote: () => ask('FAILOVER'),
    isolate: ({ proxy }) => proxy.partition(isPeer),
    rejoin,
    stop: () =>
      Promise.all([watcher.stop(), ...servers.flatMap(({ redis, proxy }) => [redis.stop(), proxy.stop()])]),
  };
}

async function cluster(): Promise<Replicated> {
  const proxies = new Map<number, { proxy: TcpProxy; bus: TcpProxy }>();
  const { nodes, stop } = await startCluster({
    replicas: true,
    args: DURABLE,
    async announce(port, busPort) {
      const [proxy, bus] = [await startProxy(port), await startProxy(busPort)];
      proxies.set(port, { proxy, bus });
      return [proxy.port, bus.port];
    },
  });
  const servers = nodes.map(
    (redis) =>
      ({ redis, id: redis.id, ...proxies.get(redis.port) }) as Server & { id: string; bus: TcpProxy },
  );
  const isWell = async ({ redis }: Server) =>
    String(await redis.command('CLUSTER', 'INFO')).includes('cluster_state:ok') &&
    !String(await redis.command('CLUSTER', 'NODES')).includes('fail');
  return {
    env: { REDIS_URL: `redis://${servers.map(({ proxy }) => `127.0.0.1:${proxy.port}`).join(',')}` },
    servers,
    pairs: () => pairsOf(servers, async () => (await Promise.all(servers.map(isWell))).every(Boolean)),
    promote: ({ redis }) => redis.command('CLUSTER', 'FAILOVER'),
    isolate(master) {
      const [{ id }] = servers.filter((server) => server === master);
      master.proxy.partition(isPeer);
      // A message on the bus begins with its sender's id.
      for (const server of servers)
        server.bus.partition(({ greeting }) => server === master || greeting.includes(id));
    },
    async rejoin() {
      for (const { proxy, bus } of servers) for (const each of [proxy, bus]) each.restore();
    },
    stop: () => Promise.all([stop(), ...servers.flatMap(({ proxy, bus }) => [proxy.stop(), bus.stop()])]),
  };
}

export const topologies = { sentinel, cluster };

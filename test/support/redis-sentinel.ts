import { startRedis, until } from './redis.ts';
import { inStep } from './redis-replica.ts';

const NAME = 'game';

/** A master, its replica and one sentinel, ready to fail over. */
export async function startSentinel({ args = [] as string[] } = {}) {
  const shared = ['--repl-diskless-sync-delay', '0', ...args];
  const master = await startRedis({ args: shared });
  const replica = await startRedis({ args: [...shared, '--replicaof', '127.0.0.1', String(master.port)] });
  const servers = [master, replica];
  const stop = async () => void (await Promise.all(servers.map((server) => server.stop())));
  try {
    // First, since a sentinel looks for new replicas only every ten seconds.
    await inStep(master);
    const sentinel = await startRedis({
      args: ['--sentinel'],
      config: [
        `sentinel monitor ${NAME} 127.0.0.1 ${master.port} 1`,
        `sentinel down-after-milliseconds ${NAME} 1500`,
        `sentinel failover-timeout ${NAME} 5000`,
      ].join('\n'),
    });
    servers.push(sentinel);
    await until('the sentinel knows the replica', async () =>
      String(await sentinel.command('SENTINEL', 'REPLICAS', NAME)).includes('master-link-status,ok'),
    );
    return { env: { REDIS_URL: sentinel.url, REDIS_SENTINEL_MASTER: NAME }, master, replica, sentinel, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

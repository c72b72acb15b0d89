import { startRedis, until } from './redis.ts';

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
    await until('the replica is in step', async () => {
      // "Online" is not enough: the master streams nothing until the replica's first acknowledgement.
      await master.command('PUBLISH', 'replication', '');
      return /state=online,offset=[1-9]/.test(String(await master.command('INFO')));
    });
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

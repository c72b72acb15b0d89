import { startRedis, type TestRedis, until } from './redis.ts';

/** Until the master streams its writes to a replica. */
export function inStep(master: TestRedis) {
  return until('a replica is in step', async () => {
    // "Online" is not enough: the master streams nothing until the replica's first acknowledgement.
    await master.command('PUBLISH', 'replication', '');
    return /state=online,offset=[1-9]/.test(String(await master.command('INFO')));
  });
}

export async function startReplica(master: TestRedis, args: string[] = []) {
  await master.command('CONFIG', 'SET', 'repl-diskless-sync-delay', 0);
  const replica = await startRedis({ args: [...args, '--replicaof', '127.0.0.1', String(master.port)] });
  await inStep(master);
  return replica;
}

/** Breaks a replica's link for good. Both servers still answer everyone else. */
export async function cutOff(replica: TestRedis) {
  await replica.command('CONFIG', 'SET', 'masteruser', 'nobody', 'masterauth', 'wrong');
  await replica.command('CLIENT', 'KILL', 'TYPE', 'master');
}

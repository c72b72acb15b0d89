import type { Redis } from 'ioredis';

const KEEP = 'keep that with "CONFIG REWRITE", or wherever Redis gets its settings';

/** The order matters: Redis started with `appendonly yes` loads only that file, even if there is none. */
const START_APPENDING =
  'Do not restart Redis to change this: it would come back empty. ' +
  'On the running master and each replica, run "CONFIG SET appendonly yes appendfsync always". ' +
  'Wait until "INFO persistence" shows aof_rewrite_in_progress:0, aof_rewrite_scheduled:0 and aof_last_bgrewrite_status:ok. ' +
  `Only then ${KEEP}.`;

/** Goes by `INFO` where it can, since hosted services forbid `CONFIG`. */
export async function durabilityWarnings(redis: Redis, minReplicas: number): Promise<string[]> {
  const setting = (name: string) =>
    redis.config('GET', name).then(
      (reply) => (reply as string[])[1],
      () => undefined,
    );
  const [info, save, appendfsync, fullCoverage] = await Promise.all([
    redis.info(),
    setting('save'),
    setting('appendfsync'),
    setting('cluster-require-full-coverage'),
  ]);
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];

  const warnings: string[] = [];
  const policy = field('maxmemory_policy');
  if (policy && policy !== 'noeviction') {
    warnings.push(
      `Redis may evict keys (maxmemory-policy is ${policy}), and with them players' data. Run "CONFIG SET maxmemory-policy noeviction", and ${KEEP}.`,
    );
  }
  if (field('aof_enabled') === '0') {
    warnings.push(
      save === ''
        ? `Redis keeps nothing on disk, so a restart loses the whole world. ${START_APPENDING}`
        : `Redis has no append-only file, so a crash loses every move since its last snapshot. ${START_APPENDING}`,
    );
  } else if (appendfsync && appendfsync !== 'always') {
    warnings.push(
      `Redis has appendfsync ${appendfsync}, so a power cut can lose the latest moves. Run "CONFIG SET appendfsync always", and ${KEEP}.`,
    );
  }
  if (field('cluster_enabled') === '1' && fullCoverage === 'yes') {
    warnings.push(
      `Redis has cluster-require-full-coverage yes, so one master that is down stops every player, and not just its own. On each node, run "CONFIG SET cluster-require-full-coverage no", and ${KEEP}.`,
    );
  }
  return [...warnings, ...replicaWarnings(Number(field('connected_slaves') ?? minReplicas), minReplicas)];
}

function replicaWarnings(replicas: number, wanted: number): string[] {
  if (replicas === wanted) return [];
  const facts = `A Redis master has ${replicas} replica${replicas === 1 ? '' : 's'} and REDIS_MIN_REPLICAS is ${wanted || 'not set'}`;
  return [
    replicas < wanted
      ? `${facts}, so its mutations fail with UNAVAILABLE. Add a replica, or lower the setting.`
      : `${facts}, so a failover can lose acknowledged moves. Set it to ${replicas}: see "Waiting for replicas" in docs/storage.md.`,
  ];
}

import type { Redis } from 'ioredis';

/** Goes by `INFO` where it can, since hosted services forbid `CONFIG`. */
export async function durabilityWarnings(redis: Redis): Promise<string[]> {
  const setting = (name: string) =>
    redis.config('GET', name).then(
      (reply) => (reply as string[])[1],
      () => undefined,
    );
  const [info, save, appendfsync] = await Promise.all([
    redis.info(),
    setting('save'),
    setting('appendfsync'),
  ]);
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];

  const warnings: string[] = [];
  const policy = field('maxmemory_policy');
  if (policy && policy !== 'noeviction') {
    warnings.push(
      `Redis may evict keys (maxmemory-policy is ${policy}), and with them players' data: set it to noeviction.`,
    );
  }
  const remedy = 'set appendonly yes and appendfsync always.';
  if (field('aof_enabled') === '0') {
    warnings.push(
      save === ''
        ? `Redis keeps nothing on disk, so a restart loses the whole world: ${remedy}`
        : `Redis has no append-only file, so a crash loses every move since its last snapshot: ${remedy}`,
    );
  } else if (appendfsync && appendfsync !== 'always') {
    warnings.push(
      `Redis has appendfsync ${appendfsync}, so a power cut can lose the latest moves: set it to always.`,
    );
  }
  return warnings;
}

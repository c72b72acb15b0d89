import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startRedis } from '../../test/support/redis.ts';
import { RULES } from './play.ts';

/** Runs `work` with an empty store, and the settings of a node on it. */
export async function withStore(store, work) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-bench-'));
  const redis =
    store === 'redis'
      ? await startRedis({ args: ['--slowlog-log-slower-than', '5000', '--slowlog-max-len', '10000'] })
      : undefined;
  const RULES_FILE = join(folder, 'rules.json');
  writeFileSync(RULES_FILE, JSON.stringify(RULES));
  const where = redis ? { REDIS_URL: redis.url } : { DATA_DIR: join(folder, 'data') };
  try {
    return await work({
      folder,
      redis,
      env: { NODE_ENV: 'production', LOG_LEVEL: 'error', TRUST_PROXY: '1', RULES_FILE, ...where },
    });
  } finally {
    await redis?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

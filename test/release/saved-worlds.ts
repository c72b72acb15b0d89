import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { runCli } from '../support/process.ts';
import { startRedis } from '../support/redis.ts';

// Each format has one world: as LMDB and Redis stored it and as a backup, with the answers that it gave then.
// These files must never be regenerated. The tokens and passwords in them open only those worlds.
const fixture = (format, name) =>
  fileURLToPath(new URL(`fixtures/format-${format}/${name}`, import.meta.url));

export const answersOf = (format) => JSON.parse(readFileSync(fixture(format, 'expected.json'), 'utf8'));

/** A store that holds a copy of the saved world, and the settings that lead to it. */
export async function storeWith(format, store, source) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-format-'));
  if (source !== 'a backup') {
    copyFileSync(fixture(format, 'dump.rdb'), join(folder, 'dump.rdb'));
    writeFileSync(join(folder, 'data.mdb'), gunzipSync(readFileSync(fixture(format, 'data.mdb.gz'))));
  }
  const redis = store === 'redis' ? await startRedis({ dir: folder }) : undefined;
  const env = redis ? { REDIS_URL: redis.url } : { DATA_DIR: folder };
  if (source === 'a backup')
    expect((await runCli(['restore', fixture(format, 'world.backup')], env)).code).toBe(0);
  async function stop() {
    await redis?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
  return { redis, env, stop };
}

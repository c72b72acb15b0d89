import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { programs } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';
import { startCluster } from '../support/redis-cluster.ts';
import { startReplica } from '../support/redis-replica.ts';
import { aggregateTests } from './suite/aggregates.ts';
import { modelTest } from './suite/model.ts';
import { sharedTests } from './suite/shared.ts';
import { commitOf, type Env, open, part, temporaryFolder, UNAVAILABLE, write } from './support.ts';

function suite(newPlace: () => Env) {
  const fresh = () => open(newPlace());
  aggregateTests(fresh);
  sharedTests(fresh);
  modelTest(fresh);

  test('data outlives the store that wrote it, and stays out of other places', async () => {
    const place = newPlace();
    const first = await open(place);
    await first.ping();
    await write(first, 'a', [part('p', 'kept')]);
    await first.close();
    await expect(first.ping()).rejects.toMatchObject(UNAVAILABLE);
    await expect(first.commit(commitOf('b', []))).rejects.toMatchObject(UNAVAILABLE);
    expect((await (await open(place)).read('a', {})).parts.get('p')).toBe('kept');
    expect((await (await fresh()).read('a', {})).version).toBeNull();
  });
}

async function startWaiting() {
  const master = await startRedis();
  const replica = await startReplica(master);
  const stop = () => Promise.all([master.stop(), replica.stop()]);
  return { env: { REDIS_URL: master.url, REDIS_MIN_REPLICAS: '1' }, stop };
}

describe('embedded', () => suite(() => ({ DATA_DIR: temporaryFolder() })));

describe.skipIf(!programs.redis).each([
  ['one Redis', () => startRedis().then(({ url, stop }) => ({ env: { REDIS_URL: url }, stop }))],
  ['one Redis that waits for its replica', startWaiting],
  ['Redis Cluster', () => startCluster()],
])('%s', (_, start) => {
  let redis;
  beforeAll(async () => {
    redis = await start();
  });
  afterAll(() => redis?.stop());
  suite(() => ({ ...redis.env, REDIS_PREFIX: `${randomUUID()}:` }));
});

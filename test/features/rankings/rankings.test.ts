import { afterAll, beforeAll, describe } from 'vitest';
import { programs } from '../../support/programs.ts';
import { startCluster, type TestCluster } from '../../support/redis-cluster.ts';
import { onStore, World } from '../../support/world.ts';
import { rules } from './players.ts';
import { rankingsSuite } from './suite.ts';

onStore('embedded', 'rankings', { rules }, rankingsSuite);

onStore('redis', 'rankings through two nodes', { rules }, (world) => {
  beforeAll(async () => void (await world.addNode()));
  rankingsSuite(world);
});

describe.skipIf(!programs.redis)('rankings through two nodes (Redis Cluster)', () => {
  const env = {};
  const world = new World('redis', { rules, env });
  let cluster: TestCluster;
  beforeAll(async () => {
    cluster = await startCluster();
    Object.assign(env, cluster.env);
    await world.start();
    await world.addNode();
  });
  afterAll(async () => {
    await world.stop();
    await cluster.stop();
  });
  rankingsSuite(world);
});

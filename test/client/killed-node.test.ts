import { expect, onTestFinished, test } from 'vitest';
import {
  CreateGoalDocument,
  CreatePlayerDocument,
  GoalsDocument,
  MeDocument,
  PlayerEventsDocument,
  RecordEventDocument,
  unwrap,
} from '../../src/client/index.ts';
import { freePort } from '../support/ports.ts';
import { spawnServer } from '../support/process.ts';
import { programs } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';
import { clientFor, take } from './support.ts';

const WRITERS = 8;
const RECORDS_EACH = 25;

test.skipIf(!programs.redis)(
  'through a node being killed twice, each record counts once and each event arrives once',
  async () => {
    const redis = await startRedis();
    const env = { REDIS_URL: redis.url, PORT: String(await freePort()) };
    let node = await spawnServer(env);
    onTestFinished(async () => {
      await node.stop('SIGKILL');
      await redis.stop();
    });
    const statuses = [];
    const client = clientFor({
      url: node.url,
      retryForMs: 90_000,
      onStatus: (status) => statuses.push(status),
    });
    client.setToken(
      unwrap((await client.request(CreatePlayerDocument, { name: 'Steady' })).createPlayer).token,
    );
    const input = { kind: 'ETERNAL', name: 'Stretch', points: 1 } as const;
    const goalId = unwrap((await client.request(CreateGoalDocument, { input })).createGoal).goal.id;
    const start = (await client.request(MeDocument)).me.sequence;
    const events = client.subscribe(PlayerEventsDocument);
    await expect.poll(() => client.status).toBe('connected');

    const recordIds = new Set();
    async function write() {
      for (let i = 0; i < RECORDS_EACH; i++) {
        recordIds.add(unwrap((await client.request(RecordEventDocument, { goalId })).recordEvent).record.id);
        // The other writers' requests are in flight at this moment.
        if (recordIds.size === 40 || recordIds.size === 120) {
          await node.stop('SIGKILL');
          node = await spawnServer(env);
        }
      }
    }
    await Promise.all(Array.from({ length: WRITERS }, write));

    const total = WRITERS * RECORDS_EACH;
    expect(recordIds.size).toBe(total);
    expect((await client.request(GoalsDocument)).me.score).toBe(total);
    const count = (await client.request(MeDocument)).me.sequence - start;
    const seen = (await take(events, count)).map(({ playerEvents }) => playerEvents);
    expect(seen.map(({ sequence }) => sequence)).toEqual(
      Array.from({ length: count }, (_, i) => start + i + 1),
    );
    expect(seen.filter(({ __typename }) => __typename === 'GoalRecorded')).toHaveLength(total);
    expect(statuses).toContain('reconnecting');
  },
  120_000,
);

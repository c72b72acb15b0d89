import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { programs } from '../../support/programs.ts';
import { startRedis, until } from '../../support/redis.ts';
import { forThisTest, open, part, write } from '../support.ts';

const page = readFileSync(new URL('../../../docs/storage.md', import.meta.url), 'utf8');

/** A Redis that holds a world, and the warning that it earns. */
async function warnedOf(config: string) {
  const redis = await forThisTest(startRedis({ config }));
  const store = await open({ REDIS_URL: redis.url });
  await write(store, 'a', [part('p', 'kept')]);
  const [warning] = await store.warnings();
  await store.close();
  return { redis, warning };
}

/** Runs each command that the text quotes, in order, and waits for what it says that `INFO` must show. */
async function follow(advice: string, redis) {
  const fields = advice.match(/aof_\w+:\w+/g) ?? [];
  for (const [, command] of advice.matchAll(/["`]((?:CONFIG|INFO) [^"`]+)["`]/g)) {
    const run = () => redis.command(...command.split(' '));
    if (command.startsWith('CONFIG')) await run();
    else
      await until('the file is written', () => run().then((info) => fields.every((f) => info.includes(f))));
  }
}

describe.skipIf(!programs.redis)('turning the append-only file on', () => {
  test.each([
    ['the warning', 'save ""', (warning) => warning],
    ['the warning', 'save 3600 1', (warning) => warning],
    ['the manual', 'save 3600 1', () => page.match(/^\d\. .*(CONFIG|INFO).*/gm).join('\n')],
  ])('as %s says, on a Redis with %s, keeps the world through a kill', async (_, config, adviceIn) => {
    const { redis, warning } = await warnedOf(config);
    await follow(adviceIn(warning), redis);
    await redis.restart();

    const store = await open({ REDIS_URL: redis.url });
    expect((await store.read('a', {})).parts.get('p')).toBe('kept');
    expect(await store.warnings()).toEqual([]);
  });

  test('by a restart loses the world in spite of its snapshot, as the warning says', async () => {
    const { redis, warning } = await warnedOf('save 3600 1');
    await redis.command('SAVE');
    appendFileSync(join(redis.dir, 'test.conf'), '\nappendonly yes\n');
    await redis.restart();

    expect(await redis.command('DBSIZE')).toBe(0);
    expect(warning).toContain('Do not restart Redis to change this: it would come back empty.');
  });
});

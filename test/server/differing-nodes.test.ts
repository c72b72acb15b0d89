import { describe, expect, test } from 'vitest';
import { forThisTest } from '../store/support.ts';
import { programs } from '../support/programs.ts';
import { until } from '../support/redis.ts';
import { World } from '../support/world.ts';

const linesOf = (world: World, pattern: RegExp) => world.logs.filter(({ msg }) => pattern.test(String(msg)));
const digestsAt = async ({ url }) =>
  (await (await fetch(`${url}/metrics`)).text()).match(/^tallgrass_rules_info.*/gm);
const withRules = (rules) => [{ RULES_FILE: '' }, { rules }] as const;

/** Until some node has checked in again, and so has dealt with its check-in before. */
async function nextCheckIn({ redis }: World) {
  const stated = async () =>
    String(await redis.command('HGETALL', ...(await redis.command('KEYS', '*.servers'))));
  await until('a node has checked in', stated);
  const before = await stated();
  await until('a node checks in', async () => (await stated()) !== before);
}

describe.skipIf(!programs.redis)('nodes that differ', () => {
  test('in their rules each say so once, and again when the rollout is over', async () => {
    const world = await forThisTest(new World('redis').start());
    const changed = await world.addNode(...withRules({ duels: { turnSeconds: 60 } }));

    await expect.poll(() => linesOf(world, /other rules/)).toHaveLength(2);
    expect(await world.metric('tallgrass_differing_rules')).toBe(1);
    const [ours, theirs] = [await digestsAt(world), await digestsAt(changed)];
    expect(ours.filter((line) => !theirs.includes(line))).toEqual([
      expect.stringContaining('section="duels"'),
    ]);

    await changed.close();
    await expect.poll(() => world.metric('tallgrass_differing_rules')).toBe(0);
    expect(linesOf(world, /rules/)).toMatchObject([
      { level: 'warn', sections: ['duels'] },
      { level: 'warn', sections: ['duels'] },
      { level: 'info', msg: 'Every server has the same rules again.' },
    ]);
  });

  test('only in how their rules are written, or from a node that has stopped, say nothing', async () => {
    const world = await forThisTest(new World('redis', { rules: { duels: { turnSeconds: 60 } } }).start());
    await world.restart(...withRules({ capture: { startingBag: { POKE: 2, GREAT: 1 } } }));
    const other = await world.addNode(
      ...withRules({ duels: { turnSeconds: 30 }, capture: { startingBag: { GREAT: 1, POKE: 2 } } }),
    );
    await nextCheckIn(world);
    await nextCheckIn(world);
    expect(await digestsAt(other)).toEqual(await digestsAt(world));
    expect(linesOf(world, /rules|clock/)).toEqual([]);
  });

  test('from Redis in their clock say so once, whichever way, and again when it is set right', async () => {
    const world = await forThisTest(new World('redis').start());
    const skew = () =>
      expect.poll(async () => Math.round(await world.metric('tallgrass_clock_skew_seconds')) + 0);
    world.advance(90_000);
    await skew().toBe(90);
    world.advance(-120_000);
    await skew().toBe(-30);
    world.advance(30_000);
    await skew().toBe(0);
    expect(linesOf(world, /clock/).map(({ level }) => level)).toEqual(['warn', 'info']);
  });
});

import { describe, test } from 'vitest';
import { programs } from '../support/programs.ts';
import { check } from './checker.ts';
import { runChaos } from './run.ts';
import { findingsIn, PATIENCE_MS, SHORT } from './short.ts';

// Together, since each mostly waits for Redis to notice. The long run has the planned failovers and the other faults.
const BRIEF = { ...SHORT, nodes: 1, players: 6, commands: 150 };
const CUT = ['a master cut off'];

describe.skipIf(!programs.redis).concurrent('a short chaos run', { timeout: PATIENCE_MS }, () => {
  test.for([
    ['sentinel', [...CUT, 'a master killed']],
    ['cluster', CUT],
  ] as const)(
    'on %s loses nothing to a failover, with REDIS_MIN_REPLICAS',
    async ([store, faults], { expect }) => {
      const { history } = await runChaos({ ...BRIEF, store, faults: [...faults] });

      expect(findingsIn(history)).toEqual([]);
      expect(history.failovers).toHaveLength(faults.length);
    },
  );

  test('loses acknowledged commands without it, and the checker says so', async ({ expect }) => {
    const { history } = await runChaos({ ...BRIEF, store: 'sentinel', faults: CUT, minReplicas: 0 });

    expect(check(history).lost).not.toEqual([]);
  });
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CreateGoalDocument, RecordEventDocument } from '../../../src/client/generated.ts';
import { capture } from '../../features/capture/trainer.ts';
import { ok } from '../../support/api.ts';
import { onStore } from '../../support/world.ts';
import { inside, packOnlyOnRequest } from './support.ts';

const rules = { capture: { map: ['Cww'], encounterChance: 1, bagSize: 99, startingBag: { MASTER: 20 } } };

beforeEach(packOnlyOnRequest);
afterEach(() => void vi.restoreAllMocks());

onStore('redis', 'packing', { rules }, (world) => {
  test("leaves less than a third of the bytes of a light player's items", async () => {
    const [player, redis] = [await world.newPlayer(), await inside(world.env)];
    for (let i = 0; i < 20; i++) await capture(player);
    const { goal } = ok(
      await player.get(CreateGoalDocument, { input: { kind: 'ETERNAL', name: 'Run', points: 10 } }),
    );
    for (let i = 0; i < 50; i++) {
      const occurredAt = new Date(Date.now() - i * 86_400_000).toISOString();
      ok(
        await player.get(RecordEventDocument, { goalId: goal.id, occurredAt, idempotencyKey: `record ${i}` }),
      );
    }
    const [, loose, , packed] = redis.keysOf(`player:${player.id}`);
    const bytesOf = (key) => redis.call('memory', 'usage', key, 'samples', 0);

    const before = await bytesOf(loose);
    await redis.pack(`player:${player.id}`);
    expect((await bytesOf(loose)) + (await bytesOf(packed))).toBeLessThan(before / 3);
  });
});

import { randomUUID } from 'node:crypto';
import { Context } from '../src/core/context.ts';
import { createPlayer } from '../src/core/players/creation.ts';
import { throwBall } from '../src/features/capture/battling.ts';
import { move } from '../src/features/capture/roaming.ts';
import { createGoal } from '../src/features/goals/editing.ts';
import { recordEvent } from '../src/features/goals/recording.ts';
import { DAY } from '../src/kernel/clock.ts';
import { ownedId } from '../src/kernel/ids.ts';

export const contextOf = (game, token?) =>
  new Context(game, { authorization: token && `Bearer ${token}`, address: 'bench' });

const keyed = (args) => ({ ...args, idempotencyKey: randomUUID() });

export async function inBatches(count, size, make) {
  const all = [];
  for (let start = 0; start < count; start += size) {
    all.push(
      ...(await Promise.all(
        Array.from({ length: Math.min(size, count - start) }, (_, index) => make(start + index)),
      )),
    );
  }
  return all;
}

/** A player with a history, played through the services with a key for each move. They end at the camp. The records go to the first goal, a day apart. */
export async function playerWith(game, { catches = 0, goals = 0, records = 0, points = 10 } = {}) {
  const { token, player } = await createPlayer(contextOf(game), { name: 'Bench player' });
  const context = contextOf(game, token);
  // From the camp, down into the grass and then to and fro, in pairs so as to end below the camp.
  for (let count = 0; count < catches; count++) {
    await move(context, keyed({ direction: count === 0 ? 'DOWN' : count % 2 ? 'RIGHT' : 'LEFT' }));
    await throwBall(context, keyed({ ball: 'MASTER' }));
  }
  if (catches > 0) await move(context, keyed({ direction: 'UP' }));
  if (catches > 0 && catches % 2 === 0) await move(context, keyed({ direction: 'LEFT' }));
  for (let count = 0; count < goals; count++) {
    await createGoal(
      context,
      keyed({
        input: { kind: 'ETERNAL', name: `Goal ${count}`, description: 'Ten minutes, every day', points },
      }),
    );
  }
  const goalId = ownedId('goal', player.id, 1);
  for (let left = records; left > 0; left--)
    await recordEvent(context, keyed({ goalId, occurredAt: Date.now() - left * DAY }));
  return { token, id: player.id, goalId, steps: 0 };
}

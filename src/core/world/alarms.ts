import { isDeepStrictEqual } from 'node:util';
import { engineOf } from '../../engine/engine.ts';
import type { Game, Message, Transaction } from '../../engine/game.ts';
import { definePart, type Part } from '../../engine/storage.ts';
import { numberKey } from '../../kernel/ids.ts';
import { numberIn } from '../../realtime/cursors.ts';
import type { WorldEvent } from './events.ts';
import type { WorldFilter } from './reading.ts';
import { ofKind, WORLD } from './storage.ts';

/** A message that is to be sent with the next event of some kinds. */
interface Alarm {
  kinds: readonly string[];
  message: string;
  id: string;
  payload: unknown;
}
export const alarmsPart: Part<Alarm[]> = definePart('tallgrass.alarms');

/** An alarm whose feature this node lacks is left for a node that has it. */
export function soundAlarms(tx: Transaction, events: readonly WorldEvent[]): void {
  const alarms = tx.part(alarmsPart) ?? [];
  const left = alarms.filter(({ kinds, message, id, payload }) => {
    const handler = engineOf(tx.game).registry.handlerOf('message', message);
    if (!handler || !events.some(({ kind }) => kinds.includes(kind))) return true;
    tx.send(handler.of as Message, id, payload);
    return false;
  });
  if (left.length < alarms.length) tx.set(alarmsPart, left);
}

/** Outside a transaction: has the message sent, once, as soon as the log has an event that the filter wants. */
export async function sendOnWorldEvent<P>(
  game: Game,
  { kinds, cursor }: WorldFilter & { cursor: string },
  message: Message<P>,
  id: string,
  payload: NoInfer<P>,
): Promise<void> {
  const alarm = { kinds, message: engineOf(game).registry.nameOf(message, 'message'), id, payload };
  const range = { after: numberKey(numberIn(cursor)), limit: 1 };
  await game.aggregates.run(WORLD, {
    async decide(tx) {
      const next = await Promise.all(kinds.map((kind) => tx.range(ofKind(kind), range)));
      const alarms = tx.part(alarmsPart) ?? [];
      if (next.flat().length > 0) tx.send(message, id, payload);
      else if (!alarms.some((other) => isDeepStrictEqual(other, alarm)))
        tx.set(alarmsPart, [...alarms, alarm]);
    },
  });
}

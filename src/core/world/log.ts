// Writes the world's log, which every commit with news tells by a batched message.

import { engineOf } from '../../engine/engine.ts';
import type { Message, Task, Transaction } from '../../engine/game.ts';
import { defineMessage, defineTask, type Handler, on } from '../../engine/handlers.ts';
import { opened } from '../../engine/transaction.ts';
import { HOUR, MINUTE } from '../../kernel/clock.ts';
import { numberKey } from '../../kernel/ids.ts';
import { type Entry, readPage } from '../../realtime/log.ts';
import { isSandboxOrDeleted } from '../players/profile.ts';
import { soundAlarms } from './alarms.ts';
import { type News, playersIn, type WorldEvent, type WorldEventKind } from './events.ts';
import {
  gonePart,
  LOG_ID,
  NEWS,
  NOTHING_GONE,
  ofKind,
  WORLD,
  worldAggregate,
  worldLog,
  worldLogRules,
} from './storage.ts';

const happened: Message<WorldEvent[]> = defineMessage('tallgrass.happened', worldAggregate);
const trim: Task<null> = defineTask('tallgrass.trimEvents');

const TRIM_EVERY = 500;
const TRIMMED_AT_ONCE = 1000;

const announced = new WeakMap<Transaction, number>();

/** Tells the world. It does nothing in a sandbox player's transaction. */
export function announce<Facts extends object>(
  tx: Transaction,
  kind: WorldEventKind<Facts>,
  news: News<NoInfer<Facts>>,
): void {
  const name = engineOf(tx.game).registry.nameOf(kind, 'world event');
  if (isSandboxOrDeleted(tx)) return;
  const nth = (announced.get(tx) ?? 0) + 1;
  announced.set(tx, nth);
  const id = `event_${opened(tx).version}_${nth}`;
  opened(tx).sendBatched(happened, LOG_ID, { kind: name, ...news, id, at: tx.now });
}

function append(tx: Transaction, events: readonly WorldEvent[]): void {
  const rules = tx.game.rules.of(worldLogRules);
  const { through } = tx.part(gonePart) ?? NOTHING_GONE;
  const before = tx.lastNumber(worldLog);
  for (const [index, event] of events.entries()) {
    tx.append(worldLog, () => event);
    tx.put(ofKind(event.kind), numberKey(before + 1 + index), playersIn(event));
  }
  soundAlarms(tx, events);
  tx.touch(NEWS);
  const last = before + events.length;
  const hasPassedMark = Math.floor(last / TRIM_EVERY) > Math.floor(before / TRIM_EVERY);
  if (hasPassedMark && last - through > rules.events) tx.schedule(trim, null, 0);
  else if (before === through) tx.schedule(trim, null, rules.hours * HOUR);
}

/** Readers keep to the bound on events by themselves, so this can come late for that. */
async function dropOldest(tx: Transaction): Promise<void> {
  const rules = tx.game.rules.of(worldLogRules);
  const keptMs = rules.hours * HOUR;
  const gone = tx.part(gonePart) ?? NOTHING_GONE;
  const last = tx.lastNumber(worldLog);
  const { page } = await readPage(engineOf(tx.game).store, WORLD, worldLog, gone.through, TRIMMED_AT_ONCE);
  const entries = page as Entry<WorldEvent>[];
  const staying = entries.find(
    ({ number, value }) => number > last - rules.events && value.at > tx.now - keptMs,
  );
  const going = entries.filter(({ number }) => number < (staying?.number ?? Number.POSITIVE_INFINITY));
  const through = going.at(-1)?.number ?? gone.through;
  const kinds = Object.fromEntries(going.map(({ number, value }) => [value.kind, number]));
  if (going.length > 0) {
    for (const kind of Object.keys(kinds))
      opened(tx).write({ op: 'drop', collection: ofKind(kind).name, through: numberKey(through) });
    // Feeds find the end of a log by its last entry.
    opened(tx).write({
      op: 'drop',
      collection: worldLog.name,
      through: numberKey(Math.min(through, last - 1)),
    });
    tx.set(gonePart, { through, kinds: { ...gone.kinds, ...kinds } });
  }
  opened(tx).evenIfFull = true;
  if (staying)
    tx.schedule(trim, null, Math.max(staying.value.at + keptMs - tx.now, Math.min(MINUTE, keptMs)));
  else if (through < last) tx.schedule(trim, null, 0);
}

export const worldLogHandlers: Handler[] = [on(happened, append), on(trim, dropOldest)];

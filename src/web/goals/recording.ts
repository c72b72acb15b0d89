import { computed, type Signal, signal } from '@preact/signals';
import { dayIn, momentOn } from '../../client/days.ts';
import {
  createOutbox,
  type Outbox,
  type OutboxRecord,
  type RecordOutcomeFragment,
} from '../../client/index.ts';
import { count, plural } from '../../client/numbers.ts';
import { client, connection } from '../state/api.ts';
import { byServer } from '../state/clock.ts';
import { type MeWith, showResult, visit } from '../state/player.ts';
import { has } from '../state/server.ts';
import { toast } from '../state/toasts.ts';

/** The current player's records that wait, or have failed. */
export const unsent: Signal<readonly OutboxRecord[]> = signal<readonly OutboxRecord[]>([]);

let outbox: Outbox | undefined;

function celebrate({ record: { points, bonus } }: RecordOutcomeFragment): Promise<void> {
  toast(`+${plural(points, 'point')}${bonus > 0 ? `, with a bonus of ${count(bonus)}` : ''}!`);
  return showResult();
}

/** Keeps an outbox open for whoever is signed in, on any screen. */
export function followRecords(): void {
  computed(() => (has('goals') ? visit.value.me?.id : undefined)).subscribe((playerId) => {
    outbox?.close();
    unsent.value = [];
    const onChange = (records: readonly OutboxRecord[]): void => {
      unsent.value = records;
    };
    outbox = playerId ? createOutbox(client, { playerId, onChange, onSent: celebrate }) : undefined;
  });
  connection.subscribe((status) => status === 'connected' && void outbox?.flush());
}

export function dayOf({ occurredAt, madeAt, timeZone = 'UTC' }: OutboxRecord): string {
  const me = visit.value.me as MeWith<'goals'> | undefined;
  return dayIn(timeZone, occurredAt ? Date.parse(occurredAt) : byServer(madeAt), me?.dayStartHour);
}

export function waitingDays(goalId: string): string[] {
  return unsent.value.filter((record) => record.goalId === goalId && !record.failure).map(dayOf);
}

/** Records the goal now, or on an earlier `day`. */
export async function record({ id, name }: { id: string; name: string }, day?: string): Promise<void> {
  const when = day && momentOn(day, byServer(Date.now()));
  await outbox?.add({ goalId: id, label: name, timeZone: visit.value.me?.timeZone, ...when });
}

export function dismiss(key: string): void {
  void outbox?.dismiss(key);
}

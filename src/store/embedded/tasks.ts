import { randomUUID } from 'node:crypto';
import { wholeMs } from '../changes.ts';
import type { LeasedTask, PendingTask, TaskAddress } from '../store.ts';
import { splitOnce } from '../text.ts';
import type { Database } from './database.ts';
import { DUE, fromSortable, SORTABLE_LENGTH, sectionOf, sortable } from './keys.ts';

export interface StoredTask {
  payload: string;
  dueAt: number;
  attempts: number;
  lease?: string;
}

/** Replaces the task, or with null removes it. */
export function setTask(database: Database, aggregate: string, name: string, task: StoredTask | null): void {
  const place = ({ dueAt }: StoredTask) => `${DUE}${sortable(dueAt)}${aggregate}\0${name}`;
  const before = getTask(database, aggregate, name);
  if (before) database.set(place(before), null);
  if (task) database.set(place(task), '');
  database.set(sectionOf(aggregate, 'task') + name, task && JSON.stringify(task));
}

export function leaseTasks(database: Database, limit: number, leaseMs: number): LeasedTask[] {
  const now = database.now();
  const lease = randomUUID();
  return [...database.scan(DUE, { before: sortable(now + 1), limit })].map(([key]) => {
    const [aggregate, name] = splitOnce(key.slice(SORTABLE_LENGTH));
    const { payload, attempts } = getTask(database, aggregate, name) as StoredTask;
    setTask(database, aggregate, name, {
      payload,
      dueAt: now + wholeMs(leaseMs),
      attempts: attempts + 1,
      lease,
    });
    return { aggregate, name, payload, attempt: attempts + 1, lease };
  });
}

export function renewLease(
  database: Database,
  { aggregate, name, lease }: LeasedTask,
  leaseMs: number,
): void {
  const task = getTask(database, aggregate, name);
  if (task?.lease === lease)
    setTask(database, aggregate, name, { ...task, dueAt: database.now() + wholeMs(leaseMs) });
}

export function readTasks(
  database: Database,
  aggregate: string,
  prefix: string,
  limit: number,
): PendingTask[] {
  return Array.from(database.scan(sectionOf(aggregate, 'task') + prefix, { limit }), ([rest, stored]) => {
    const { payload, lease } = JSON.parse(stored) as StoredTask;
    return { aggregate, name: prefix + rest, payload, lease };
  });
}

export function settleTask(
  database: Database,
  { aggregate, name, lease }: TaskAddress,
  retryAfterMs?: number,
): void {
  const task = getTask(database, aggregate, name);
  if (!task || (lease !== undefined && task.lease !== lease)) return;
  const retry =
    retryAfterMs === undefined
      ? null
      : { ...task, dueAt: database.now() + wholeMs(retryAfterMs), lease: undefined };
  setTask(database, aggregate, name, retry);
}

export function nextTaskInMs(database: Database): number | null {
  const [earliest] = [...database.scan(DUE, { limit: 1 })];
  return earliest ? Math.max(0, fromSortable(earliest[0]) - database.now()) : null;
}

export function countOverdueTasks(database: Database, lateMs: number): number {
  return database.count(DUE, { before: sortable(database.now() - wholeMs(lateMs) + 1) });
}

function getTask(database: Database, aggregate: string, name: string): StoredTask | null {
  return JSON.parse(database.get(sectionOf(aggregate, 'task') + name) ?? 'null');
}

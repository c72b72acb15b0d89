import { GoalHistoryDocument, RecordEventDocument, UndoRecordDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { client } from '../state/api.ts';
import { toast } from '../state/toasts.ts';
import { count, plural } from '../ui/format.ts';

/** Records the goal now, or on an earlier `day`. */
export async function record(goalId: string, day?: string): Promise<void> {
  // In the far east, noon UTC of the player's yesterday may be still to come.
  const when = day && {
    occurredAt: new Date(Math.min(Date.parse(`${day}T12:00Z`), Date.now())).toISOString(),
    timeZone: 'UTC',
  };
  const { points, bonus } = (await send(RecordEventDocument, { goalId, ...when })).record;
  toast(`+${plural(points, 'point')}${bonus > 0 ? `, with a bonus of ${count(bonus)}` : ''}!`);
}

export async function undo(recordId: string): Promise<void> {
  await send(UndoRecordDocument, { recordId });
  toast('Undone, and its points taken back.');
}

export async function undoLatest(goalId: string, after?: string | null): Promise<void> {
  const records = (await client.request(GoalHistoryDocument, { goalId, after })).me.goal?.records;
  const latest = records?.nodes.find(({ undone }) => !undone);
  if (latest) await undo(latest.id);
  else if (records?.pageInfo.hasNextPage) await undoLatest(goalId, records.pageInfo.endCursor);
  else throw new Error('This goal has no record to undo.');
}

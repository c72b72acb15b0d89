import { useRef } from 'preact/hooks';
import { RecordOfDayDocument, UndoRecordDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { client, isUnanswered } from '../state/api.ts';
import { toast } from '../state/toasts.ts';
import { record } from './recording.ts';

export async function undo(recordId: string): Promise<void> {
  await send(UndoRecordDocument, { recordId });
  toast('Undone, and its points taken back.');
}

/**
 * Ticks a goal and takes that back. After an undo's reply is lost, the screen may move on to the record before, which
 * pressing again must not take too. So the same record is asked for again, until a new tick comes between.
 */
export function useTicks(goal: { id: string; name: string }): {
  tick(day?: string): Promise<void>;
  undoLast(find: () => Promise<string | undefined>): Promise<void>;
} {
  const unanswered = useRef<string | undefined>(undefined);
  return {
    tick(day) {
      unanswered.current = undefined;
      return record(goal, day);
    },
    async undoLast(find) {
      const recordId = unanswered.current ?? (await find());
      unanswered.current = undefined;
      if (!recordId) return;
      await undo(recordId).catch((error: unknown) => {
        if (isUnanswered(error)) unanswered.current = recordId;
        throw error;
      });
    },
  };
}

export async function lastRecordOn(goalId: string, day: string): Promise<string | undefined> {
  const { me } = await client.request(RecordOfDayDocument, { goalId, day });
  return me.goal?.days[0]?.lastRecord?.id;
}

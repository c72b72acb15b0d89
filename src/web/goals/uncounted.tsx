import type { VNode } from 'preact';
import { TallgrassError } from '../../client/index.ts';
import { messageOf } from '../state/messages.ts';
import { Button } from '../ui/button.tsx';
import { dayName } from '../ui/format.ts';
import { dayOf, dismiss, unsent } from './recording.ts';

function reasonOf({ code, message }: { code: string; message: string }): string {
  return code === 'NOT_FOUND' ? 'That goal has been deleted.' : messageOf(new TallgrassError(code, message));
}

/** The ticks that the server would not take, of one goal or of all. Each stays until it is dismissed. */
export function Uncounted({ goalId }: { goalId?: string }): VNode {
  const records = unsent.value.filter((record) => !goalId || record.goalId === goalId);
  return (
    <>
      {records.map(
        (record) =>
          record.failure && (
            <div key={record.key} class="notice bad row" role="alert">
              <span class="grow">
                Your tick of “<bdi>{record.label}</bdi>” for {dayName(dayOf(record))} did not count.{' '}
                {reasonOf(record.failure)}
              </span>
              <Button look="small" onClick={() => dismiss(record.key)}>
                Dismiss
              </Button>
            </div>
          ),
      )}
    </>
  );
}

import type { VNode } from 'preact';
import { ArchiveGoalDocument, DeleteGoalDocument } from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import { scheduleText } from '../../client/schedules.ts';
import type { GoalCardFragment } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import { toast } from '../state/toasts.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Meter } from '../ui/meter.tsx';
import { HistoryButton, isWaiting, Mark, StreakTag } from './goal-parts.tsx';
import { kinds } from './kinds.ts';
import { Dialogs } from './lazy-dialogs.ts';
import { waitingDays } from './recording.ts';
import { standingOn } from './standing.ts';
import { useTicks } from './ticks.ts';

export function GoalRow({ goal, today }: { goal: GoalCardFragment; today: string }): VNode {
  const { id, name, description, isComplete, isArchived, schedule } = goal;
  const { run, isBusy } = useAction();
  const { tick, undoLast } = useTicks(goal);
  const hasUnsent = waitingDays(id).length > 0;
  const { isDone, isSkipped } = standingOn(today, goal);
  const state = isComplete ? 'complete' : isWaiting(goal, today) ? 'waiting' : isDone ? 'done' : '';

  async function archive(): Promise<void> {
    await send(ArchiveGoalDocument, { goalId: id, archived: !isArchived });
    toast(isArchived ? 'It is back among your goals.' : 'Archived, with its history.');
  }

  return (
    <li class={`card goal ${state}`}>
      <Button
        look="tick"
        icon={state === 'waiting' ? 'clock' : 'check'}
        label={isComplete ? `${name} is complete` : `Tick ${name}`}
        disabled={isBusy || isComplete || isArchived || state === 'waiting'}
        onClick={() => tick()}
      />
      <div>
        <h3>{name}</h3>
        <Mark goalId={id} text={isDone ? 'Done today' : isSkipped && 'Skipped today'} />
        {description && <p class="soft">{description}</p>}
        {goal.__typename === 'ChecklistGoal' && (
          <span class="gauge">
            <Meter label={`Progress of ${name}`} value={goal.done} max={goal.target} />
            <small>
              {count(goal.done)}/{count(goal.target)}, then +{count(goal.bonus)}
            </small>
          </span>
        )}
      </div>
      <footer class="row">
        <span class="tag gold">+{count(goal.points)}</span>
        <span class="tag">{isComplete ? 'Complete' : kinds[goal.kind]}</span>
        {schedule && <span class="tag">{scheduleText(schedule)}</span>}
        <StreakTag goal={goal} />
        <div class="options">
          <Button
            look="quiet small"
            icon="undo"
            label={`Undo the last record of ${name}`}
            disabled={isBusy || hasUnsent || !goal.lastRecord}
            onClick={() => run(() => undoLast(async () => goal.lastRecord?.id))}
          />
          <HistoryButton goal={goal} today={today} />
          <DialogButton look="quiet small" icon="pencil" label={`Edit ${name}`} title="Edit goal">
            {(close) => <Dialogs>{({ GoalForm }) => <GoalForm goal={goal} onDone={close} />}</Dialogs>}
          </DialogButton>
          <Button
            look="quiet small"
            icon={isArchived ? 'up' : 'box'}
            label={`${isArchived ? 'Bring back' : 'Archive'} ${name}`}
            disabled={isBusy || hasUnsent}
            onClick={() => run(archive)}
          />
          <Confirm
            look="quiet small"
            icon="bin"
            label={`Delete ${name}`}
            title="Delete this goal?"
            action="Delete it"
            onConfirm={() => send(DeleteGoalDocument, { goalId: id })}
          >
            “<bdi>{name}</bdi>” and its history will be gone. Your score and coins stay. To keep its history,
            archive it instead.
          </Confirm>
        </div>
      </footer>
    </li>
  );
}

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { DeleteGoalDocument } from '../../client/index.ts';
import type { GoalCardFragment } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import { hasCode } from '../state/api.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { count, plural } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Meter } from '../ui/meter.tsx';
import { GoalForm, kinds } from './goal-form.tsx';
import { History } from './history.tsx';
import { record, undo, waitingDays } from './recording.ts';

export function GoalRow({ goal, today }: { goal: GoalCardFragment; today: string }): VNode {
  const { id, name, description, isComplete, streak } = goal;
  const { run, isBusy } = useAction();
  const waiting = waitingDays(id);
  const isWaiting = goal.kind === 'SIMPLE' ? waiting.length > 0 : waiting.includes(today);
  const isDoneToday = goal.today.isDone && goal.today.day === today;
  const state = isComplete ? 'complete' : isWaiting ? 'waiting' : isDoneToday ? 'done' : '';

  // After a lost reply the card may move on to the record before, which pressing again must not take too.
  const unanswered = useRef<string | undefined>(undefined);
  async function undoLast(): Promise<void> {
    const recordId = unanswered.current ?? goal.lastRecord?.id;
    unanswered.current = undefined;
    if (!recordId) return;
    await undo(recordId).catch((error: unknown) => {
      if (hasCode(error, 'NETWORK_ERROR') || hasCode(error, 'UNAVAILABLE')) unanswered.current = recordId;
      throw error;
    });
  }
  function tick(): Promise<void> {
    unanswered.current = undefined;
    return record(goal);
  }

  return (
    <li class={`card goal ${state}`}>
      <Button
        look="tick"
        icon={state === 'waiting' ? 'clock' : 'check'}
        label={isComplete ? `${name} is complete` : `Tick ${name}`}
        disabled={isBusy || isComplete || isWaiting}
        onClick={tick}
      />
      <div>
        <h3>{name}</h3>
        {waiting.length > 0 ? (
          <p class="mark waiting">
            {waiting.length > 1 ? `${waiting.length} ticks waiting` : 'Waiting'} to be sent
          </p>
        ) : (
          isDoneToday && <p class="mark">Done today</p>
        )}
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
        {streak.current > 0 && !isComplete && (
          <span class="tag streak">
            <Icon name="flame" />
            {plural(streak.current, 'day')}
          </span>
        )}
        <div class="options">
          <Button
            look="quiet small"
            icon="undo"
            label={`Undo the last record of ${name}`}
            disabled={isBusy || waiting.length > 0 || !goal.lastRecord}
            onClick={() => run(undoLast)}
          />
          <DialogButton look="quiet small" icon="clock" label={`History of ${name}`} title={name}>
            {() => <History goal={goal} today={today} />}
          </DialogButton>
          <DialogButton look="quiet small" icon="pencil" label={`Edit ${name}`} title="Edit goal">
            {(close) => <GoalForm goal={goal} onDone={close} />}
          </DialogButton>
          <Confirm
            look="quiet small"
            icon="bin"
            label={`Delete ${name}`}
            title="Delete this goal?"
            action="Delete it"
            onConfirm={() => send(DeleteGoalDocument, { goalId: id })}
          >
            “<bdi>{name}</bdi>” and its history will be gone. Your score and coins stay.
          </Confirm>
        </div>
      </footer>
    </li>
  );
}

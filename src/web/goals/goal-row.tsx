import type { VNode } from 'preact';
import { DeleteGoalDocument, type GoalFieldsFragment } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { count, plural } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Meter } from '../ui/meter.tsx';
import { GoalForm, kinds } from './goal-form.tsx';
import { History } from './history.tsx';
import { record, undoLatest } from './recording.ts';

export function GoalRow({ goal, today }: { goal: GoalFieldsFragment; today: string }): VNode {
  const { id, name, description, isComplete, streak } = goal;
  const { run, isBusy } = useAction();
  return (
    <li class={isComplete ? 'card goal complete' : 'card goal'}>
      <Button
        look="tick"
        icon="check"
        label={isComplete ? `${name} is complete` : `Tick ${name}`}
        disabled={isBusy || isComplete}
        onClick={() => run(() => record(id))}
      />
      <div>
        <h3>{name}</h3>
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
            disabled={isBusy || streak.longest === 0}
            onClick={() => run(() => undoLatest(id))}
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
            “{name}” and its history will be gone. Your score and coins stay.
          </Confirm>
        </div>
      </footer>
    </li>
  );
}

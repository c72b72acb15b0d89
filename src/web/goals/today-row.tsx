import type { VNode } from 'preact';
import { SkipDayDocument } from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import { scheduleText } from '../../client/schedules.ts';
import type { GoalFactsFragment } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import { Button } from '../ui/button.tsx';
import { CheckInTag, HistoryButton, isWaiting, Mark, StreakTag } from './goal-parts.tsx';
import type { Standing } from './standing.ts';
import { lastRecordOn, useTicks } from './ticks.ts';

interface Props {
  goal: GoalFactsFragment;
  standing: Standing;
  today: string;
}

export function TodayRow({ goal, standing: { isDone, isSkipped, weekTotal }, today }: Props): VNode {
  const { id, name, schedule } = goal;
  const { run, isBusy } = useAction();
  const { tick, undoLast } = useTicks(goal);
  const state = isWaiting(goal, today) ? 'waiting' : isDone ? 'done' : isSkipped ? 'skipped' : '';
  const plan = schedule?.timesPerWeek
    ? `${weekTotal} of ${schedule.timesPerWeek} this week`
    : schedule && scheduleText(schedule);
  return (
    <li class={`goal ${state}`}>
      <Button
        look="tick"
        icon={state === 'waiting' ? 'clock' : 'check'}
        label={isDone ? `${name} is done` : `Tick ${name}`}
        disabled={isBusy || isDone || state === 'waiting'}
        onClick={() => tick()}
      />
      <div>
        <h3>{name}</h3>
        <div class="row">
          <Mark goalId={id} text={isDone ? 'Done today' : isSkipped && 'Skipped'} />
          {plan && <small>{plan}</small>}
          {goal.__typename === 'ChecklistGoal' && (
            <small>{`${count(goal.done)}/${count(goal.target)}`}</small>
          )}
          <CheckInTag goalId={id} today={today} />
          <StreakTag goal={goal} />
        </div>
      </div>
      <div class="options">
        <Button
          look="quiet small"
          icon={isDone || isSkipped ? 'undo' : 'skip'}
          label={isDone ? `Undo ${name} today` : `${isSkipped ? 'Do not skip' : 'Skip'} ${name} today`}
          disabled={isBusy || state === 'waiting'}
          onClick={() =>
            run(() =>
              isDone
                ? undoLast(() => lastRecordOn(id, today))
                : send(SkipDayDocument, { goalId: id, day: today, skipped: !isSkipped }),
            )
          }
        />
        <HistoryButton goal={goal} today={today} />
      </div>
    </li>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addDays, placeInWeek } from '../../client/days.ts';
import { type GoalDayFieldsFragment, SkipDayDocument } from '../../client/index.ts';
import { shortName, WEEKDAYS } from '../../client/schedules.ts';
import { type GoalFactsFragment, GoalMonthDocument } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import { fitted } from '../state/fitted.ts';
import { useQuery } from '../state/use-query.ts';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/choices.tsx';
import { dayName } from '../ui/format.ts';
import { Problem } from '../ui/problem.tsx';
import { waitingDays } from './recording.ts';
import { lastRecordOn, useTicks } from './ticks.ts';

const modes = { tick: 'Tick days', skip: 'Skip days' };
const hints = {
  tick: 'Tap a day to tick it, or again to take that back.',
  skip: 'Ill, or away? A skipped day keeps the streak, and pays nothing.',
  unread: 'Earlier ticks cannot be shown now. A day that you tick again counts again.',
};

const firstOf = (day: string): string => `${day.slice(0, 8)}01`;

interface Props {
  goal: GoalFactsFragment;
  today: string;
}

export function Calendar({ goal, today }: Props): VNode {
  const [first, setFirst] = useState(firstOf(today));
  const [mode, setMode] = useState<keyof typeof modes>('tick');
  const [problem, setProblem] = useState('');
  const next = firstOf(addDays(first, 31));
  const last = addDays(next, -1);
  const { data, problem: unread } = useQuery(fitted(GoalMonthDocument), {
    goalId: goal.id,
    from: first,
    to: last,
  });
  const known = new Map([goal.today, ...(data?.me.goal?.days ?? [])].map((each) => [each.day, each]));
  const counted =
    data?.me.checkIns?.filter(({ goalIds }) => goalIds.includes(goal.id)).map(({ day }) => day) ?? [];
  const days = Array.from({ length: Number(last.slice(8)) }, (_, index) => addDays(first, index));
  return (
    <section class="stack" aria-label="Days">
      <div class="row spread">
        <Button
          repeats
          look="small earlier"
          icon="up"
          label="Month before"
          disabled={first < '1970-02'}
          onClick={() => setFirst(firstOf(addDays(first, -1)))}
        />
        <b aria-live="polite">
          {new Date(first).toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' })}
        </b>
        <Button
          repeats
          look="small later"
          icon="up"
          label="Month after"
          disabled={next > addDays(today, 366)}
          onClick={() => setFirst(next)}
        />
      </div>
      <div class="month">
        {WEEKDAYS.map((day) => (
          <small key={day} aria-hidden="true">
            {shortName(day)}
          </small>
        ))}
        {Array.from({ length: placeInWeek(first) }, (_, index) => (
          <span key={index} />
        ))}
        {days.map((day) => (
          <Day
            key={day}
            {...{ goal, today, day, mode }}
            known={known.get(day)}
            isCheckIn={counted.includes(day)}
            isLoading={!known.has(day) && !unread}
            report={setProblem}
          />
        ))}
      </div>
      <Choices label="A tap is to" options={modes} value={mode} onChange={setMode} />
      <small>{unread ? hints.unread : hints[mode]}</small>
      {counted.length > 0 && <small>A gold dot marks a tick that counted as a check-in.</small>}
      <Problem text={problem} />
    </section>
  );
}

interface DayProps extends Props {
  day: string;
  mode: keyof typeof modes;
  /** Offline it is not, and the day can still be ticked. */
  known: GoalDayFieldsFragment | undefined;
  isCheckIn: boolean;
  isLoading: boolean;
  report(problem: string): void;
}

function Day({ goal, today, day, mode, known, isCheckIn, isLoading, report }: DayProps): VNode {
  const { run, isBusy } = useAction(report);
  const { tick, undoLast } = useTicks(goal);
  const { isDone, isSkipped, isDue } = known ?? {};
  const isWaiting = waitingDays(goal.id).includes(day);
  const state = isWaiting ? 'waiting' : isDone ? 'done' : isSkipped ? 'skipped' : isDue ? 'due' : 'free';
  const canTick = isDone || (day <= today && !goal.isComplete && !goal.isArchived);

  function tap(): Promise<void> {
    report('');
    if (mode === 'skip')
      return run(() => send(SkipDayDocument, { goalId: goal.id, day, skipped: !isSkipped }));
    return isDone
      ? run(() => undoLast(() => lastRecordOn(goal.id, day)))
      : tick(day < today ? day : undefined);
  }
  return (
    <Button
      look={`day ${state} ${day === today ? 'now' : ''} ${isCheckIn ? 'counted' : ''}`}
      label={
        known || isWaiting
          ? `${dayName(day)}: ${state === 'free' ? 'not due' : state}${isCheckIn ? ', a check-in' : ''}`
          : dayName(day)
      }
      disabled={isBusy || isLoading || isWaiting || (mode === 'tick' ? !canTick : isDone)}
      onClick={tap}
    >
      {Number(day.slice(8))}
    </Button>
  );
}

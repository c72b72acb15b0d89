// What a goal's card and its line of Today both have.
import type { VNode } from 'preact';
import { streakText } from '../../client/schedules.ts';
import type { GoalFactsFragment } from '../generated.ts';
import { visit } from '../state/player.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Dialogs } from './lazy-dialogs.ts';
import { waitingDays } from './recording.ts';

/** Whether another tick must wait for one that has not been sent. */
export function isWaiting({ id, kind }: GoalFactsFragment, today: string): boolean {
  return waitingDays(id).some((day) => kind === 'SIMPLE' || day === today);
}

export function Mark({ goalId, text }: { goalId: string; text: string | false }): VNode | null {
  const { length } = waitingDays(goalId);
  if (length > 0)
    return <p class="mark waiting">{length > 1 ? `${length} ticks waiting` : 'Waiting'} to be sent</p>;
  return text ? <p class="mark">{text}</p> : null;
}

export function CheckInTag({ goalId, today }: { goalId: string; today: string }): VNode | null {
  const { day, goalIds } = visit.value.me?.checkInsToday ?? {};
  if (day !== today || !goalIds?.includes(goalId)) return null;
  return (
    <span class="tag gold">
      <Icon name="candy" />
      Check-in
    </span>
  );
}

export function StreakTag({ goal: { streak, isComplete } }: { goal: GoalFactsFragment }): VNode | null {
  if (streak.current === 0 || isComplete) return null;
  return (
    <span class="tag streak">
      <Icon name="flame" />
      {streakText(streak.current, streak.unit)}
    </span>
  );
}

export function HistoryButton({ goal, today }: { goal: GoalFactsFragment; today: string }): VNode {
  return (
    <DialogButton look="quiet small" icon="calendar" label={`History of ${goal.name}`} title={goal.name}>
      {() => <Dialogs>{({ History }) => <History goal={goal} today={today} />}</Dialogs>}
    </DialogButton>
  );
}

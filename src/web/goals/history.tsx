import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GoalHistoryDocument } from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import { streakText } from '../../client/schedules.ts';
import type { GoalFactsFragment } from '../generated.ts';
import { useAction } from '../state/actions.ts';
import { useQuery } from '../state/use-query.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Figures } from '../ui/figures.tsx';
import { dayName } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Pager, usePaging } from '../ui/pager.tsx';
import { Problem } from '../ui/problem.tsx';
import { Calendar } from './calendar.tsx';
import { waitingDays } from './recording.ts';
import { undo } from './ticks.ts';
import { Uncounted } from './uncounted.tsx';

export function History({ goal, today }: { goal: GoalFactsFragment; today: string }): VNode {
  const paging = usePaging();
  const [problem, setProblem] = useState('');
  const { run, isBusy } = useAction(setProblem);
  const history = useQuery(GoalHistoryDocument, { goalId: goal.id, first: 6, after: paging.after });
  const { current, longest, unit } = goal.streak;
  return (
    <>
      <Figures
        of={{ 'Current streak': streakText(current, unit), 'Longest streak': streakText(longest, unit) }}
      />
      <Calendar goal={goal} today={today} />
      <Uncounted goalId={goal.id} />
      {waitingDays(goal.id).map((day) => (
        <p key={day} class="notice">
          {dayName(day)} is waiting to be sent.
        </p>
      ))}
      <Loaded from={{ ...history, data: history.data?.me.goal?.records }}>
        {({ nodes, pageInfo }) => (
          <>
            {nodes.length === 0 && <Empty title="No records yet" />}
            <ul class="lines">
              {nodes.map(({ id, day, points, bonus, undone }) => (
                <li key={id}>
                  <span class="grow">{dayName(day)}</span>
                  {bonus > 0 && <span class="tag gold">Bonus</span>}
                  {undone ? <s class="soft">+{count(points)}</s> : <b>+{count(points)}</b>}
                  <Button
                    look="small"
                    icon="undo"
                    disabled={isBusy || undone}
                    onClick={() => run(() => undo(id))}
                  >
                    {undone ? 'Undone' : 'Undo'}
                  </Button>
                </li>
              ))}
            </ul>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
      <Problem text={problem} />
    </>
  );
}

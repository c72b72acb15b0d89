import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GoalHistoryDocument } from '../../client/index.ts';
import type { GoalCardFragment } from '../generated.ts';
import { useAction } from '../state/actions.ts';
import { useQuery } from '../state/use-query.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Field } from '../ui/field.tsx';
import { Figures } from '../ui/figures.tsx';
import { Form } from '../ui/form.tsx';
import { count, dayName, plural } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Pager, usePaging } from '../ui/pager.tsx';
import { Problem } from '../ui/problem.tsx';
import { addDays } from './days.ts';
import { record, undo, waitingDays } from './recording.ts';
import { Uncounted } from './uncounted.tsx';

export function History({ goal, today }: { goal: GoalCardFragment; today: string }): VNode {
  const paging = usePaging();
  const [problem, setProblem] = useState('');
  const { run, isBusy } = useAction(setProblem);
  const history = useQuery(GoalHistoryDocument, { goalId: goal.id, first: 6, after: paging.after });
  const yesterday = addDays(today, -1);
  const { current, longest } = goal.streak;
  return (
    <>
      <Figures of={{ 'Current streak': plural(current, 'day'), 'Longest streak': plural(longest, 'day') }} />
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
      <Uncounted goalId={goal.id} />
      {!goal.isComplete && (
        <Form action="Record it for that day" look="" onSubmit={(field) => record(goal, field('day'))}>
          <Field
            label="Forgot a day?"
            name="day"
            type="date"
            required
            max={yesterday}
            defaultValue={yesterday}
          />
        </Form>
      )}
    </>
  );
}

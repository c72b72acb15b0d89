import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type GoalFieldsFragment, GoalHistoryDocument } from '../../client/index.ts';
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
import { record, undo } from './recording.ts';

export function History({ goal, today }: { goal: GoalFieldsFragment; today: string }): VNode {
  const paging = usePaging();
  const [problem, setProblem] = useState('');
  const { run, isBusy } = useAction(setProblem);
  const history = useQuery(GoalHistoryDocument, { goalId: goal.id, first: 6, after: paging.after });
  const yesterday = addDays(today, -1);
  const { current, longest } = goal.streak;
  return (
    <>
      <Figures of={{ 'Current streak': plural(current, 'day'), 'Longest streak': plural(longest, 'day') }} />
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
      {!goal.isComplete && (
        <Form action="Record it for that day" look="" onSubmit={(field) => record(goal.id, field('day'))}>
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

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GoalCardsDocument } from '../generated.ts';
import { useQuery } from '../state/use-query.ts';
import { Choices } from '../ui/choices.tsx';
import { Empty } from '../ui/empty.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Pager, usePaging } from '../ui/pager.tsx';
import { GoalRow } from './goal-row.tsx';
import { NoGoals } from './no-goals.tsx';

const filters = { all: 'All', open: 'To do', complete: 'Complete' };

export function GoalList({ today, archived }: { today: string; archived: boolean }): VNode {
  const [filter, setFilter] = useState<keyof typeof filters>('all');
  const paging = usePaging(filter);
  const completed = filter === 'all' ? undefined : filter === 'complete';
  const keptAs = filter === 'all' && !archived && !paging.after ? 'goals' : undefined;
  return (
    <div class="stack">
      <div class="row spread">
        <h2>{archived ? 'Archived goals' : 'Your goals'}</h2>
        <Choices label="Show" options={filters} value={filter} onChange={setFilter} />
      </div>
      <Loaded
        from={useQuery(
          GoalCardsDocument,
          { completed, archived, first: 48, after: paging.after },
          { keptAs },
        )}
      >
        {({ me: { goals } }) => (
          <>
            {goals.nodes.length === 0 &&
              (archived ? (
                <Empty
                  title="Nothing here"
                  hint="Archive a goal that you have finished with. It keeps its history."
                />
              ) : (
                <NoGoals title={filter === 'all' ? 'No goals yet' : 'None of these'} />
              ))}
            <ul class="goals">
              {goals.nodes.map((goal) => (
                <GoalRow key={goal.id} goal={goal} today={today} />
              ))}
            </ul>
            <Pager paging={paging} pageInfo={goals.pageInfo} />
          </>
        )}
      </Loaded>
    </div>
  );
}

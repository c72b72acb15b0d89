import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GoalCardsDocument } from '../generated.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Choices } from '../ui/choices.tsx';
import { Empty } from '../ui/empty.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Pager, usePaging } from '../ui/pager.tsx';
import { GoalRow } from './goal-row.tsx';

const filters = { all: 'All', open: 'To do', complete: 'Complete' };

export function GoalList({ today }: { today: string }): VNode {
  const [filter, setFilter] = useState<keyof typeof filters>('all');
  const paging = usePaging(filter);
  const completed = filter === 'all' ? undefined : filter === 'complete';
  const keptAs = filter === 'all' && !paging.after ? 'goals' : undefined;
  return (
    <section class="stack" aria-label="Your goals">
      <div class="row spread">
        <h2>Your goals</h2>
        <Choices label="Show" options={filters} value={filter} onChange={setFilter} />
      </div>
      <Loaded from={useQuery(GoalCardsDocument, { completed, first: 48, after: paging.after }, { keptAs })}>
        {({ me: { goals } }) => (
          <>
            {goals.nodes.length === 0 && (
              <Empty
                title={filter === 'all' ? 'No goals yet' : 'None of these'}
                hint={`Set a goal from real life. Each time you tick it, it pays ${has('capture') ? 'coins for the shop' : 'points'}.`}
              />
            )}
            <ul class="goals">
              {goals.nodes.map((goal) => (
                <GoalRow key={goal.id} goal={goal} today={today} />
              ))}
            </ul>
            <Pager paging={paging} pageInfo={goals.pageInfo} />
          </>
        )}
      </Loaded>
    </section>
  );
}

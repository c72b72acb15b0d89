import type { VNode } from 'preact';
import { count } from '../../client/numbers.ts';
import { TodayDocument } from '../generated.ts';
import { useQuery } from '../state/use-query.ts';
import { Empty } from '../ui/empty.tsx';
import { dayName } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { CheckIns } from './check-ins.tsx';
import { isWaiting } from './goal-parts.tsx';
import { NoGoals } from './no-goals.tsx';
import { waitingDays } from './recording.ts';
import { standingOn } from './standing.ts';
import { TodayRow } from './today-row.tsx';

/** A line stays where it is when it is ticked or skipped, so that the next tap lands where it was aimed. */
export function Today({ today }: { today: string }): VNode {
  return (
    <Loaded from={useQuery(TodayDocument, {}, { keptAs: 'today' })}>
      {({ me: { any, open, complete } }) => {
        const rows = [...open.nodes, ...complete.nodes]
          .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
          .map((goal) => ({ goal, standing: standingOn(today, goal, waitingDays(goal.id)) }))
          .filter(({ goal, standing }) => !goal.isComplete || standing.isDone);
        const planned = rows.filter(({ standing }) => standing.isPlanned);
        const others = rows.filter(({ standing }) => !standing.isPlanned);
        const done = planned.filter(({ goal, standing }) => standing.isDone || isWaiting(goal, today));
        const due = planned.filter((row) => !row.standing.isSkipped || done.includes(row));
        const list = (some: typeof rows): VNode => (
          <ul class="card today">
            {some.map((row) => (
              <TodayRow key={row.goal.id} {...row} today={today} />
            ))}
          </ul>
        );
        if (any.totalCount === 0) return <NoGoals title="No goals yet" />;
        return (
          <>
            <h2 class="row spread date">
              {dayName(today)}
              {due.length > 0 && (
                <small role="status">{`${count(done.length)} of ${count(due.length)} done`}</small>
              )}
            </h2>
            {planned.length > 0 ? list(planned) : <Empty title="Nothing is due today" />}
            <CheckIns today={today} />
            {others.length > 0 && <h2>Not due today</h2>}
            {others.length > 0 && list(others)}
            {open.totalCount > open.nodes.length && (
              <p class="notice">
                These are from your first {open.nodes.length} goals. The rest are under All goals.
              </p>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

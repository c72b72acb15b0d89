import type { VNode } from 'preact';
import { daysUpTo } from '../../client/days.ts';
import { PointsByDayDocument } from '../../client/index.ts';
import { plural } from '../../client/numbers.ts';
import { useQuery } from '../state/use-query.ts';
import { dayName } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';

const WEEKS = 53;
const CELL = 16;
const SHADES = [0, 1, 2, 3, 4];

const monthOf = (day: string): string =>
  new Date(day).toLocaleDateString('en', { month: 'short', timeZone: 'UTC' });

/** A year of points, a column a week. A narrow screen crops the oldest weeks. */
export function HeatMap({ today }: { today: string }): VNode {
  const days = daysUpTo(today, WEEKS);
  return (
    <Loaded
      from={useQuery(PointsByDayDocument, { from: days[0] ?? today, to: today }, { keptAs: 'calendar' })}
    >
      {({ me: { pointsByDay } }) => {
        const points = new Map(pointsByDay.map((entry) => [entry.day, entry.points]));
        const values = [...points.values()];
        // By rank, so that one great day does not pale all the others.
        const shadeOf = (value: number): number =>
          value && Math.ceil((4 * values.filter((other) => other <= value).length) / values.length);
        const total = values.reduce((sum, value) => sum + value, 0);
        const summary = `${plural(total, 'point')} on ${plural(values.length, 'day')} in the last year`;
        return (
          <>
            <svg
              class="heat"
              viewBox={`0 -16 ${WEEKS * CELL + 26} ${7 * CELL + 16}`}
              preserveAspectRatio="xMaxYMid slice"
              role="img"
              aria-label={`Calendar of points: ${summary}`}
            >
              {days.map((day, index) => {
                const [x, y] = [Math.floor(index / 7) * CELL, (index % 7) * CELL];
                const value = points.get(day) ?? 0;
                return (
                  <g key={day}>
                    {y === 0 && day.slice(8) <= '07' && (
                      <text x={x} y="-6">
                        {monthOf(day)}
                      </text>
                    )}
                    <rect x={x} y={y} width="13" height="13" rx="3.5" data-shade={shadeOf(value)}>
                      <title>{`${dayName(day)}: ${plural(value, 'point')}`}</title>
                    </rect>
                  </g>
                );
              })}
              {['Mon', 'Wed', 'Fri', 'Sun'].map((name, index) => (
                <text key={name} x={WEEKS * CELL + 3} y={index * 2 * CELL + 10}>
                  {name}
                </text>
              ))}
            </svg>
            <div class="row spread">
              <small>{summary}</small>
              <small class="shades" aria-hidden="true">
                Less
                {SHADES.map((shade) => (
                  <i key={shade} data-shade={shade} />
                ))}
                More
              </small>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

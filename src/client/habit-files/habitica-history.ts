import { type Habit, USUAL_POINTS, type Warnings } from './habits.ts';
import { byHeading, readTable } from './table.ts';

/** Habitica's history CSV, of which only the names can be trusted. */
export function readHabiticaHistory(text: string, warnings: Warnings): Habit[] {
  const rows = byHeading(readTable(text, 'The file', /Task Name/)).filter(({ cell }) => cell('task id'));
  const names = new Map(rows.map(({ cell }) => [cell('task id'), cell('task name')]));
  warnings.add(
    "Habitica's history CSV cannot tell a tick from a miss, so only the names were read. The days, schedules and to-dos are in its user data: export that as JSON, under Settings > Site Data.",
  );
  return [...names.values()].map((name) => ({
    kind: 'ETERNAL',
    name,
    description: '',
    points: USUAL_POINTS,
    days: [],
  }));
}

import type { GoalKind } from '../../rules.ts';
import { type Cell, isTextRole, labelled } from './cells.ts';
import type { Field } from './lines.ts';
import { isGoalMarker, type Role, roleOf } from './vocabulary.ts';

export type Heading = Role | 'unknown';

/** Undefined unless the line is a header row. */
export function headingsOf(fields: readonly Field[]): Heading[] | undefined {
  if (fields.length < 2 || fields.some((field) => /\d|[:=]./.test(field.text))) return undefined;
  const headings = fields.map((field): Heading => roleOf(field.text) ?? 'unknown');
  // Beside a name, a column headed "Goal" holds the kind.
  const isKind = (index: number) =>
    isGoalMarker(fields[index]?.text ?? '') && headings.lastIndexOf('name') > index;
  const known = headings.filter((heading) => heading !== 'unknown');
  if (!known.includes('name') || known.length < 2) return undefined;
  return headings.map((heading, index) => (isKind(index) ? 'kind' : heading));
}

/** Undefined for a row that does not follow the header, as when each kind writes only its own fields. */
export function underHeadings(
  fields: readonly Field[],
  headings: readonly Heading[],
  kind?: GoalKind,
): Cell[] | undefined {
  if (fields.slice(headings.length).some((field) => field.text !== '')) return undefined;
  const cells = headings.flatMap((heading, index) => {
    const field = fields[index];
    const isBlank = !field || (heading !== 'name' && /^(?:|-|null|n\/a)$/i.test(field.text));
    return isBlank ? [] : labelled(heading, field.text, field.raw);
  });
  const isShort = fields.length < headings.length;
  const fits = ({ role, value }: Cell) => {
    if (role === undefined || role === 'unknown' || isTextRole(role)) return true;
    // In a full row, text where a value belongs is a bad cell, and moves no other.
    if (value === undefined) return !isShort;
    if (role === 'complete') return typeof value === 'boolean' || value === 0 || value === 1;
    const isChecklistOnly = role === 'bonus' || role === 'target';
    return typeof value === 'number' && !(isShort && isChecklistOnly && kind !== 'CHECKLIST');
  };
  return cells.every(fits) ? cells : undefined;
}

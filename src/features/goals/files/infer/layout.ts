import type { Cell } from './cells.ts';
import { excerpt } from './lines.ts';
import { habitsOf, takeText } from './positions.ts';
import type { Layout, NumberRole, Row } from './types.ts';

/** Finds the name, the description and the values of each row: by their labels, or else by their places. */
export function layOut(rows: readonly Row[], separator: string): Layout[] {
  const habits = habitsOf(rows, separator);
  const layouts = rows.map(({ line, kind, cells }) => {
    const layout: Layout = {
      line,
      kind,
      name: '',
      description: '',
      labelled: {},
      numbers: [],
      notes: [],
      ignored: [],
    };
    const isLabelled = cells.some((cell) => cell.role === 'name');
    const values = isLabelled ? takeLabelledText(layout, cells, separator) : takeText(layout, cells, habits);
    for (const cell of values) takeValue(layout, cell);
    return layout;
  });
  doubtLoneNumbers(layouts, rows);
  return layouts;
}

/** Some programs fix the points of each kind, and save only how often a goal was done: `Walk*eternal*3`. */
function doubtLoneNumbers(layouts: readonly Layout[], rows: readonly Row[]): void {
  const showsPoints = ({ kind, labelled, numbers, complete }: Layout) =>
    'points' in labelled || numbers.length + Number(complete !== undefined) > (kind === 'CHECKLIST' ? 3 : 1);
  // A simple goal is done once at most.
  const simple = layouts.filter(({ kind }) => kind === 'SIMPLE');
  if (layouts.some(showsPoints) || simple.some(({ numbers: [only = 0] }) => only > 1)) return;
  for (const [index, { kind, numbers, notes }] of layouts.entries()) {
    const isTerse = rows[index]?.cells.findLastIndex((cell) => cell.text !== '') === 1;
    if (kind === 'CHECKLIST' || numbers.length !== 1 || !(simple.length > 0 || isTerse)) continue;
    notes.push(`Its only number, ${numbers[0]}, was taken as the points, but may be how often it was done.`);
  }
}

/** Returns the cells that are left. */
function takeLabelledText(layout: Layout, cells: readonly Cell[], separator: string): Cell[] {
  let open: 'name' | 'description' | undefined;
  return cells.filter((cell) => {
    if ((cell.role === 'name' || cell.role === 'description') && layout[cell.role] === '') {
      open = cell.role;
      layout[open] = cell.text;
    } else if (open && cell.role === undefined && cell.value === undefined && cell.text !== '') {
      layout[open] += separator + cell.raw.trimEnd();
    } else if (cell.role === 'kind') {
      layout.foreignKind = cell.text;
    } else {
      open = undefined;
      return true;
    }
    return false;
  });
}

function takeValue(layout: Layout, { role, value, text, raw }: Cell): void {
  const isFlag = typeof value === 'boolean' || (role === 'complete' && (value === 0 || value === 1));
  if (isFlag && (role === undefined || role === 'complete') && layout.complete === undefined) {
    layout.complete = Boolean(value);
  } else if (typeof value === 'number' && role === undefined) {
    layout.numbers.push(value);
  } else if (typeof value === 'number' && isNumberRole(role) && layout.labelled[role] === undefined) {
    layout.labelled[role] = value;
  } else if (text !== '') {
    layout.ignored.push(excerpt(raw));
  }
}

function isNumberRole(role: Cell['role']): role is NumberRole {
  return role === 'points' || role === 'bonus' || role === 'target' || role === 'done';
}

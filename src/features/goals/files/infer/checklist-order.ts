import type { ChecklistField } from '../saved-game.ts';
import type { Layout, NumberRole, Warn } from './types.ts';

type Numbers = Record<NumberRole, number>;

interface Order {
  roles: readonly NumberRole[];
  /** Where a line with a number to spare has it: a 0 or 1 for "complete", or the last. */
  spare: number;
}

/** Ours comes first, and the earliest wins a tie. */
const ORDERS: readonly (readonly NumberRole[])[] = [
  ['points', 'bonus', 'target', 'done'],
  ['points', 'target', 'bonus', 'done'],
  ['points', 'done', 'target', 'bonus'],
  ['points', 'target', 'done', 'bonus'],
  ['points', 'bonus', 'done', 'target'],
  ['points', 'done', 'bonus', 'target'],
];
const OURS = ORDERS[0] ?? [];
const ADVICE = 'If that is wrong, give the checklist order.';

export function hasAllNumbers(layout: Layout): boolean {
  return layout.numbers.length >= openRoles(layout, OURS).length;
}

/** Gives the bare numbers of checklists their meaning, by the one order that suits the file best. */
export function labelChecklists(
  checklists: readonly Layout[],
  given: readonly ChecklistField[] | null | undefined,
  warn: Warn,
): void {
  const layouts = checklists.filter((layout) => layout.numbers.length > 0);
  const orders = (given ? [given.map((field) => field.toLowerCase() as NumberRole)] : ORDERS).flatMap(
    (roles) => [4, 1, 0, 2, 3].map((spare) => ({ roles, spare })),
  );
  const merits = orders.map((order) => layouts.reduce((sum, layout) => sum + merit(layout, order), 0));
  const order = orders[merits.indexOf(Math.max(...merits))];
  if (!order) return;

  const first = layouts.find(
    (layout) => openRoles(layout, order.roles).join() !== openRoles(layout, OURS).join(),
  );
  if (!given && first) {
    warn(first.line, `Checklist numbers were read as ${openRoles(first, order.roles).join(', ')}. ${ADVICE}`);
  }
  for (const layout of layouts) {
    const { numbers, spare } = apply(layout, order);
    const wasGuessed = !given && openRoles(layout, OURS).filter((role) => role !== 'points').length > 1;
    if (wasGuessed && !isTypical(numbers)) {
      const { bonus, target, done } = numbers;
      const reading = `bonus ${bonus}, target ${target}, done ${done}`;
      layout.notes.push(
        `These numbers suggest another order than the file's, and were read as ${reading}. ${ADVICE}`,
      );
    }
    layout.labelled = numbers;
    layout.numbers = spare;
  }
}

function openRoles(layout: Layout, roles: readonly NumberRole[]): NumberRole[] {
  return roles.filter((role) => layout.labelled[role] === undefined);
}

function apply(layout: Layout, order: Order): { numbers: Numbers; spare: number[] } {
  const roles = openRoles(layout, order.roles);
  const values = [...layout.numbers];
  const spare =
    values.length > roles.length && order.spare < roles.length ? values.splice(order.spare, 1) : [];
  const numbers = { points: 0, bonus: 0, target: 0, done: 0, ...layout.labelled };
  for (const role of roles) numbers[role] = values.shift() ?? 0;
  return { numbers, spare: [...spare, ...values] };
}

/** The smallest is done, the middle one the target and the largest the bonus. */
function isTypical({ bonus, target, done }: Numbers): boolean {
  return done <= target && target <= bonus;
}

function merit(layout: Layout, order: Order): number {
  const { numbers, spare } = apply(layout, order);
  const isComplete = numbers.done >= numbers.target;
  const spareIsFlag = spare[0] === Number(isComplete);
  if (spare.length > 0 && order.spare < 4 && !spareIsFlag) return -10;
  if (numbers.target < 1) return -10;
  const agreesWithFlag = layout.complete === undefined || layout.complete === isComplete;
  return (
    (numbers.done <= numbers.target ? 2 : 0) +
    (isTypical(numbers) ? 2 : 0) +
    (agreesWithFlag ? 3 : 0) +
    (spareIsFlag ? 0.5 : 0)
  );
}

import { Refusal } from '../../../../kit/index.ts';
import { type Goal, type GoalKind, isComplete, newGoal } from '../../rules.ts';
import { type ReadOptions, unreadable } from '../saved-game.ts';
import { hasAllNumbers, labelChecklists } from './checklist-order.ts';
import { excerpt } from './lines.ts';
import type { Layout, Warn } from './types.ts';

export const NOT_IMPORTED = 'Not imported. ';

/** Turns layouts into goals, with a warning for each that the rules refuse and for each guess. */
export function toGoals(layouts: readonly Layout[], options: ReadOptions, warn: Warn): Goal[] {
  guessKinds(layouts, warn);
  const whole = layouts.filter((layout) => layout.kind === 'CHECKLIST' && hasAllNumbers(layout));
  labelChecklists(whole, options.checklistOrder, warn);

  return layouts.flatMap((layout) => {
    // JSON has no line numbers to go by.
    const say = (message: string) =>
      warn(layout.line, layout.line ? message : `${excerpt(layout.name)}: ${message}`);
    try {
      const goal = toGoal(layout, whole.length > 0, options.maxPoints);
      for (const note of layout.notes) say(note);
      if (layout.ignored.length > 0)
        say(`Left out, as a goal has no place for it: ${layout.ignored.slice(0, 8).join(', ')}.`);
      return [goal];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(`${NOT_IMPORTED}${error.message}`);
      return [];
    }
  });
}

/** Where a file names no kinds, or numbers them, the values that a goal has give it away. */
function guessKinds(layouts: readonly Layout[], warn: Warn): void {
  const unnamed = layouts.filter((layout) => !layout.kind && /^\d?$/.test(layout.foreignKind ?? ''));
  const isChecklist = (layout: Layout) => (layout.labelled.target ?? 0) > 0 || layout.numbers.length >= 4;
  // The exercise's menu lists simple, eternal, checklist, and programs count from 0 or from 1.
  const fromZero =
    unnamed.some(({ foreignKind }) => foreignKind === '0') ||
    unnamed.some((layout) => layout.foreignKind === '2' && isChecklist(layout));
  for (const layout of unnamed) {
    const code = layout.foreignKind ? Number(layout.foreignKind) - (fromZero ? 0 : 1) : undefined;
    const hasFlag = layout.complete !== undefined || layout.labelled.done !== undefined;
    const isSimple = code === undefined ? hasFlag : code === 0;
    layout.kind = isChecklist(layout) ? 'CHECKLIST' : isSimple ? 'SIMPLE' : 'ETERNAL';
  }
  const guessed = 'The file does not name the kinds of its goals, so they were guessed from their values.';
  if (unnamed[0]) warn(unnamed[0].line, guessed);
}

function toGoal(layout: Layout, othersAreWhole: boolean, maxPoints: number): Goal {
  const { kind, name, description } = layout;
  if (!kind)
    throw unreadable(`${excerpt(layout.foreignKind ?? '')} is not a simple, eternal or checklist goal.`);
  const { points, target, bonus, done } = readers[kind](layout, othersAreWhole);
  if (points === undefined && (layout.complete === undefined || description !== '')) {
    throw unreadable('No points were found. Each goal needs a name and a whole number of points.');
  }
  if ([points, target, bonus, done].some(Number.isNaN)) {
    throw unreadable('A number such as 1.000 may be one or a thousand. Write it without the dot.');
  }
  if (points === undefined) layout.notes.push('It has no points, so 0 was assumed.');
  if (!Number.isInteger(done) || done < 0)
    throw unreadable('The count of times done must be a whole number from 0.');
  layout.ignored.push(...layout.numbers.filter((number) => number !== 0).map(String));

  const goal = newGoal({ kind, name, description, points: points ?? 0, target, bonus }, maxPoints);
  goal.done = Math.min(done, goal.target ?? 0);
  if (kind === 'CHECKLIST' && done > goal.done) {
    layout.notes.push(`It is done ${done} times of ${target}, which was cut to ${target}.`);
  } else if (layout.complete !== undefined && layout.complete !== isComplete(goal)) {
    const reason =
      kind === 'ETERNAL' ? 'an eternal goal never is' : `its count is ${goal.done} of ${goal.target}`;
    layout.notes.push(`It is marked ${layout.complete ? 'complete' : 'not complete'}, but ${reason}.`);
  }
  return goal;
}

interface Values {
  points: number | undefined;
  done: number;
  target?: number;
  bonus?: number;
}

/** Each takes what it uses out of `numbers`. */
const readers: Record<GoalKind, (layout: Layout, othersAreWhole: boolean) => Values> = {
  SIMPLE(layout) {
    const { numbers, labelled } = layout;
    ignoreLabelled(layout, 'bonus');
    if ((labelled.target ?? 0) > 1) ignoreLabelled(layout, 'target');
    if (layout.complete === undefined && labelled.done === undefined) {
      const firstFlag = labelled.points === undefined ? 1 : 0;
      let flag = numbers.findIndex((number, index) => index >= firstFlag && (number === 0 || number === 1));
      if (flag < 0 && numbers.length > 1 && (numbers[0] === 0 || numbers[0] === 1)) {
        flag = 0;
        layout.notes.push(`The ${numbers[0]} before the points was taken to say whether it is complete.`);
      }
      if (flag >= 0) layout.complete = numbers.splice(flag, 1)[0] === 1;
    }
    return { points: takePoints(layout), done: Number(layout.complete ?? (labelled.done ?? 0) > 0) };
  },

  ETERNAL(layout) {
    for (const role of ['bonus', 'target', 'done'] as const) ignoreLabelled(layout, role);
    return { points: takePoints(layout), done: 0 };
  },

  CHECKLIST(layout, othersAreWhole) {
    const { labelled, numbers } = layout;
    if (!hasAllNumbers(layout)) {
      if (othersAreWhole && labelled.target === undefined) {
        throw unreadable('A checklist needs four numbers: points, bonus, target and done.');
      }
      labelled.points = takePoints(layout);
      const [low, high] = numbers.splice(0).sort((a, b) => a - b);
      if (labelled.target === undefined) labelled.target = low || high || 1;
      else labelled.bonus ??= low;
      if (low) labelled.bonus ??= high;
      labelled.bonus ??= 0;
      labelled.done ??= layout.complete ? labelled.target : 0;
      const { bonus, target, done } = labelled;
      layout.notes.push(
        `It lacks some of a checklist's numbers, and was read as bonus ${bonus}, target ${target}, done ${done}.`,
      );
    }
    return { ...labelled, points: labelled.points, done: labelled.done ?? 0 };
  },
};

function takePoints(layout: Layout): number | undefined {
  return layout.labelled.points ?? layout.numbers.shift();
}

function ignoreLabelled(layout: Layout, role: 'bonus' | 'target' | 'done'): void {
  if (layout.labelled[role]) layout.ignored.push(`${role} ${layout.labelled[role]}`);
}

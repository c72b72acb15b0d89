import { isLongerThan, type Refusal, refuse } from '../../kit/index.ts';
import { newSchedule, type Schedule, type ScheduleDraft } from './schedule.ts';

export const goalKinds = ['SIMPLE', 'ETERNAL', 'CHECKLIST'] as const;
export type GoalKind = (typeof goalKinds)[number];

export const MAX_GOALS = 1000;
export const DEFAULT_MAX_POINTS = 1_000_000;
const MAX_TARGET = 1_000_000;
const MAX_NAME_LENGTH = 200;
const MAX_DESCRIPTION_LENGTH = 1000;

/** What a goal says and how far it has come. Only a checklist has a target above 1 or a bonus. */
export interface Goal {
  kind: GoalKind;
  name: string;
  description: string;
  points: number;
  bonus: number;
  /** The `done` that completes it. Null for a goal that is never complete. */
  target: number | null;
  /** Progress towards the target. It may exceed the records, since a save file brings none. */
  done: number;
  /** Default: every day. A simple goal has none. */
  schedule?: Schedule;
  archived?: true;
}

export interface GoalEdit {
  name?: string | null;
  description?: string | null;
  points?: number | null;
  target?: number | null;
  bonus?: number | null;
  schedule?: ScheduleDraft | null;
}

export interface GoalDraft extends GoalEdit {
  kind: GoalKind;
  name: string;
  points: number;
}

export function isComplete(goal: Goal): boolean {
  return goal.target !== null && goal.done >= goal.target;
}

export function details(goal: Goal): string {
  const box = isComplete(goal) ? '[X]' : '[ ]';
  const description = goal.description === '' ? '' : ` (${goal.description})`;
  const progress = goal.kind === 'CHECKLIST' ? ` -- Completed ${goal.done}/${goal.target}` : '';
  return `${box} ${goal.name}${description}${progress}`;
}

/** A goal as a player reads it: only a checklist shows its numbers. */
export interface Preview extends Pick<Goal, 'kind' | 'name' | 'description' | 'points'> {
  isComplete: boolean;
  done: number | null;
  target: number | null;
  bonus: number | null;
  schedule: Schedule | null;
  isArchived: boolean;
}

export function previewOf(goal: Goal): Preview {
  const { kind, name, description, points } = goal;
  const { done, target, bonus } = kind === 'CHECKLIST' ? goal : { done: null, target: null, bonus: null };
  const habit = { schedule: goal.schedule ?? null, isArchived: goal.archived === true };
  return { kind, name, description, points, isComplete: isComplete(goal), done, target, bonus, ...habit };
}

/** A save file can bring a score below zero, which is level 1. */
export function levelOf(score: number): number {
  const hundreds = Math.floor(Math.max(0, score) / 100);
  return Math.floor(Math.sqrt(hundreds)) + 1;
}

export function addToScore(score: number, points: number, argument?: string): number {
  if (!Number.isSafeInteger(score + points)) {
    const most = count(Number.MAX_SAFE_INTEGER);
    throw refuse.limitReached(`A score stays within ±${most}. Load a smaller one with REPLACE.`, argument);
  }
  return score + points;
}

export function newGoal(draft: GoalDraft, maxPoints: number): Goal {
  const { kind, name, points } = draft;
  checkChecklistFields(kind, draft);
  const target = { SIMPLE: 1, ETERNAL: null, CHECKLIST: draft.target ?? null }[kind];
  if (kind === 'CHECKLIST' && target === null) {
    throw badField('target', 'A checklist needs a target: the number of records that complete it.');
  }
  const description = draft.description ?? '';
  const goal = { kind, name, description, points, bonus: draft.bonus ?? 0, target, done: 0 };
  const schedule = draft.schedule && newSchedule(draft.schedule);
  return checked(schedule ? { ...goal, schedule } : goal, maxPoints);
}

export function editGoal<G extends Goal>(goal: G, edit: GoalEdit, maxPoints: number): G {
  checkChecklistFields(goal.kind, edit);
  const edited = checked(
    {
      ...goal,
      name: edit.name ?? goal.name,
      description: edit.description ?? goal.description,
      points: edit.points ?? goal.points,
      target: edit.target ?? goal.target,
      bonus: edit.bonus ?? goal.bonus,
      schedule: edit.schedule ? newSchedule(edit.schedule) : goal.schedule,
    },
    maxPoints,
  );
  if (edited.target !== null && edited.target < goal.done) {
    throw badField('target', `The target cannot be below the ${goal.done} already done.`);
  }
  // Only a record completes a goal and only an undo reopens it, so the bonus is never paid twice.
  if (isComplete(edited) !== isComplete(goal)) {
    throw badField(
      'target',
      isComplete(goal)
        ? 'That target would reopen a complete checklist. Undo one of its records first, or create a new goal.'
        : `That target would complete the checklist without a record. Choose one above ${goal.done}.`,
    );
  }
  return edited;
}

function checkChecklistFields(kind: GoalKind, edit: GoalEdit): void {
  for (const field of ['target', 'bonus'] as const) {
    if (kind !== 'CHECKLIST' && edit[field] != null) {
      throw badField(
        field,
        `Only a checklist has a ${field}. Leave it out for this ${kind.toLowerCase()} goal.`,
      );
    }
  }
}

function checked<G extends Goal>(goal: G, maxPoints: number): G {
  if (goal.name.trim() === '') throw badField('name', 'The name is blank. Give the goal a name.');
  checkText('name', goal.name, MAX_NAME_LENGTH);
  checkText('description', goal.description, MAX_DESCRIPTION_LENGTH);
  checkNumber('points', goal.points, 0, maxPoints);
  checkNumber('bonus', goal.bonus, 0, maxPoints);
  if (goal.target !== null) checkNumber('target', goal.target, 1, MAX_TARGET);
  if (goal.kind === 'SIMPLE' && goal.schedule) {
    throw badField('schedule', 'A simple goal is done once, so it has no schedule. Make it an eternal goal.');
  }
  return goal;
}

function checkText(field: string, text: string, most: number): void {
  if (isLongerThan(text, most)) {
    throw badField(field, `The ${field} is longer than ${count(most)} characters. Shorten it.`);
  }
  // Half a surrogate pair has no UTF-8 form, so a save file could not hold it.
  if (/\p{Surrogate}/u.test(text)) {
    throw badField(field, `The ${field} holds half of a Unicode character. Send it whole.`);
  }
}

function checkNumber(field: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw badField(field, `The ${field} must be a whole number from ${least} to ${count(most)}.`);
  }
}

function badField(field: string, message: string): Refusal {
  return refuse.invalidInput(message, field);
}

const grouped = new Intl.NumberFormat('en-US');

/** A number as messages write it. */
export function count(value: number): string {
  return grouped.format(value);
}

import { isDeepStrictEqual } from 'node:util';
import {
  act,
  type Context,
  type Done,
  type EventKind,
  emit,
  type Keyed,
  nextSerial,
  refuse,
  type Transaction,
} from '../../kit/index.ts';
import { GoalCreated, GoalDeleted, type GoalFacts, GoalUpdated } from './events.ts';
import { checkSaveFileBytes, saveFileBytes } from './files/save-file.ts';
import { currentGoal, type OwnedGoal } from './reading.ts';
import { count, editGoal, type Goal, type GoalDraft, type GoalEdit, MAX_GOALS, newGoal } from './rules.ts';
import { goalRules } from './settings.ts';
import {
  goalId,
  parseGoalId,
  prefetchGoal,
  putGoal,
  removeGoal,
  requireGoal,
  type StoredGoal,
  setTotals,
  totalsOf,
} from './storage.ts';
import { recount } from './stored-streaks.ts';
import { noStreak } from './streaks.ts';

export async function createGoal(
  context: Context,
  args: { input: GoalDraft } & Keyed,
): Promise<{ goal: OwnedGoal }> {
  const done = await act(context, {
    name: 'createGoal',
    args,
    decide(tx) {
      const fields = newGoal(args.input, context.game.rules.of(goalRules).maxPoints);
      account(tx, [fields], [], 'input');
      const goal = { ...fields, number: nextSerial(tx, 'goal'), recorded: 0, streak: noStreak };
      putGoal(tx, goal);
      emitGoal(tx, GoalCreated, `You set the goal ${goal.name}.`, goal);
      return goal;
    },
  });
  return await asItIsNow(done);
}

export async function updateGoal(
  context: Context,
  args: { goalId: string; input: GoalEdit } & Keyed,
): Promise<{ goal: OwnedGoal }> {
  const address = parseGoalId(args.goalId);
  const done = await act(context, {
    name: 'updateGoal',
    args,
    prefetch: prefetchGoal(address),
    async decide(tx) {
      const before = await requireGoal(tx, address);
      const goal = editGoal(before, args.input, context.game.rules.of(goalRules).maxPoints);
      account(tx, [goal], [before], 'input');
      if (!isDeepStrictEqual(goal.schedule, before.schedule)) goal.streak = await recount(tx, goal);
      putGoal(tx, goal, before);
      emitGoal(tx, GoalUpdated, `You changed the goal ${goal.name}.`, goal);
      return goal;
    },
  });
  return await asItIsNow(done);
}

export async function archiveGoal(
  context: Context,
  args: { goalId: string; archived: boolean } & Keyed,
): Promise<{ goal: OwnedGoal }> {
  const address = parseGoalId(args.goalId);
  const done = await act(context, {
    name: 'archiveGoal',
    args,
    prefetch: prefetchGoal(address),
    async decide(tx) {
      const before = await requireGoal(tx, address);
      const goal = { ...before, archived: args.archived || undefined };
      if (goal.archived === before.archived) return before;
      putGoal(tx, goal, before);
      emitGoal(
        tx,
        GoalUpdated,
        `You ${goal.archived ? 'archived' : 'brought back'} the goal ${goal.name}.`,
        goal,
      );
      return goal;
    },
  });
  return await asItIsNow(done);
}

export async function deleteGoal(
  context: Context,
  args: { goalId: string } & Keyed,
): Promise<{ id: string }> {
  const address = parseGoalId(args.goalId);
  await act(context, {
    name: 'deleteGoal',
    args,
    prefetch: prefetchGoal(address),
    async decide(tx) {
      const goal = await requireGoal(tx, address);
      account(tx, [], [goal], 'goalId');
      removeGoal(tx, goal);
      emit(tx, GoalDeleted, `You deleted the goal ${goal.name}.`, { goalId: args.goalId });
      return null;
    },
  });
  return { id: args.goalId };
}

/** The two limits on a list of goals, which hold alike for a new goal, an edit and an import. */
export function totalsAfter(
  totals: { goals: number; saveFileBytes: number },
  added: readonly Goal[],
  removed: readonly Goal[],
  argument: string,
): { goals: number; saveFileBytes: number } {
  const goals = totals.goals + added.length - removed.length;
  if (goals > MAX_GOALS) {
    const room = count(MAX_GOALS - totals.goals + removed.length);
    const message = `A player can have ${count(MAX_GOALS)} goals, and you have room for ${room} more. Delete some first.`;
    throw refuse.limitReached(message, argument);
  }
  const bytes = (list: readonly Goal[]) => list.reduce((sum, goal) => sum + saveFileBytes(goal), 0);
  const after = { goals, saveFileBytes: totals.saveFileBytes + bytes(added) - bytes(removed) };
  checkSaveFileBytes(after.saveFileBytes, argument);
  return after;
}

function account(tx: Transaction, added: readonly Goal[], removed: readonly Goal[], argument: string): void {
  setTotals(tx, totalsAfter(totalsOf(tx), added, removed, argument));
}

function emitGoal(tx: Transaction, event: EventKind<GoalFacts>, message: string, stored: StoredGoal): void {
  const { kind, name, description, points, bonus, target, done, schedule, archived } = stored;
  emit(tx, event, message, {
    goalId: goalId(tx, stored),
    goal: { kind, name, description, points, bonus, target, done, schedule, archived },
  });
}

export async function asItIsNow({ outcome, view }: Done<StoredGoal>): Promise<{ goal: OwnedGoal }> {
  return { goal: await currentGoal(view, outcome) };
}

import { isDeepStrictEqual } from 'node:util';
import {
  act,
  type Context,
  type EventKind,
  emit,
  type Keyed,
  nextSerial,
  type Transaction,
} from '../../kit/index.ts';
import { GoalCreated, GoalDeleted, type GoalFacts, GoalUpdated } from './events.ts';
import { totalsAfter } from './limits.ts';
import { asItIsNow, type OwnedGoal } from './reading.ts';
import { editGoal, type Goal, type GoalDraft, type GoalEdit, newGoal } from './rules.ts';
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
      updateTotals(tx, [fields], [], 'input');
      const goal = { ...fields, number: nextSerial(tx, 'goal'), recorded: 0, streak: noStreak };
      putGoal(tx, goal);
      emitGoal(tx, GoalCreated, `You set the goal ${goal.name}.`, goal);
      return goal;
    },
  });
  return await asItIsNow(done);
}

/** Runs a command on one of the caller's goals, and gives that goal as it is now. */
export async function actOnGoal(
  context: Context,
  name: string,
  args: { goalId: string } & Keyed,
  change: (tx: Transaction, before: StoredGoal) => StoredGoal | Promise<StoredGoal>,
): Promise<{ goal: OwnedGoal }> {
  const address = parseGoalId(args.goalId);
  const done = await act(context, {
    name,
    args,
    prefetch: prefetchGoal(address),
    decide: async (tx) => await change(tx, await requireGoal(tx, address)),
  });
  return await asItIsNow(done);
}

export function updateGoal(
  context: Context,
  args: { goalId: string; input: GoalEdit } & Keyed,
): Promise<{ goal: OwnedGoal }> {
  return actOnGoal(context, 'updateGoal', args, async (tx, before) => {
    const goal = editGoal(before, args.input, context.game.rules.of(goalRules).maxPoints);
    updateTotals(tx, [goal], [before], 'input');
    if (!isDeepStrictEqual(goal.schedule, before.schedule)) goal.streak = await recount(tx, goal);
    putGoal(tx, goal, before);
    emitGoal(tx, GoalUpdated, `You changed the goal ${goal.name}.`, goal);
    return goal;
  });
}

export function archiveGoal(
  context: Context,
  args: { goalId: string; archived: boolean } & Keyed,
): Promise<{ goal: OwnedGoal }> {
  return actOnGoal(context, 'archiveGoal', args, (tx, before) => {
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
  });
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
      updateTotals(tx, [], [goal], 'goalId');
      removeGoal(tx, goal);
      emit(tx, GoalDeleted, `You deleted the goal ${goal.name}.`, { goalId: args.goalId });
      return null;
    },
  });
  return { id: args.goalId };
}

function updateTotals(
  tx: Transaction,
  added: readonly Goal[],
  removed: readonly Goal[],
  argument: string,
): void {
  setTotals(tx, totalsAfter(totalsOf(tx), added, removed, argument));
}

function emitGoal(tx: Transaction, event: EventKind<GoalFacts>, message: string, stored: StoredGoal): void {
  const { kind, name, description, points, bonus, target, done, schedule, archived } = stored;
  emit(tx, event, message, {
    goalId: goalId(tx, stored),
    goal: { kind, name, description, points, bonus, target, done, schedule, archived },
  });
}

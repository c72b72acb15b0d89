import { builder } from '../../../graphql/builder.ts';
import { DoneResult, idempotencyKeyArg, orRefusal, resultType } from '../../../graphql/results.ts';
import { createGoal, deleteGoal, updateGoal } from '../editing.ts';
import type { OwnedGoal } from '../reading.ts';
import { GoalKindType, GoalType } from './goal.ts';

const GoalResult = resultType<{ goal: OwnedGoal }>('Goal', 'A goal was created or changed.', (t) => ({
  goal: t.expose('goal', { type: GoalType, description: 'The goal, afterwards.' }),
}));

const about = {
  name: 'Any text of up to 200 characters that is not blank.',
  description: 'Any text of up to 1,000 characters.',
  points: 'What a record pays: 0 to 1,000,000, unless the rules file says otherwise.',
  target: 'For a checklist only: the number of records that complete it, 1 to 1,000,000.',
  bonus: 'For a checklist only: paid on completion, in the same range as `points`.',
};

const CreateGoalInput = builder.inputType('CreateGoalInput', {
  description: 'A new goal. A checklist needs `target`; its `bonus` is 0 unless given.',
  fields: (t) => ({
    kind: t.field({ type: GoalKindType, required: true, description: 'It cannot be changed later.' }),
    name: t.string({ required: true, description: about.name }),
    description: t.string({ required: true, defaultValue: '', description: about.description }),
    points: t.int({ required: true, description: about.points }),
    target: t.int({ description: about.target }),
    bonus: t.int({ description: about.bonus }),
  }),
});

const UpdateGoalInput = builder.inputType('UpdateGoalInput', {
  description: 'Changes to a goal. What is left out or null stays.',
  fields: (t) => ({
    name: t.string({ description: about.name }),
    description: t.string({ description: about.description }),
    points: t.int({ description: about.points }),
    target: t.int({ description: `${about.target} It may not complete or reopen the goal.` }),
    bonus: t.int({ description: about.bonus }),
  }),
});

builder.mutationFields((t) => ({
  createGoal: t.field({
    type: GoalResult,
    description: 'Sets a goal. Refusals: LIMIT_REACHED, at 1,000 goals or 1 MB of save file.',
    args: {
      input: t.arg({ type: CreateGoalInput, required: true, description: 'The goal.' }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(createGoal(context, args)),
  }),
  updateGoal: t.field({
    type: GoalResult,
    description:
      'Changes a goal from now on. Its records and the score stay. Refusals: NOT_FOUND, LIMIT_REACHED.',
    args: {
      goalId: t.arg.id({ required: true, description: 'The goal to change.' }),
      input: t.arg({ type: UpdateGoalInput, required: true, description: 'What to change.' }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(updateGoal(context, args)),
  }),
  deleteGoal: t.field({
    type: DoneResult,
    description:
      'Deletes a goal and its records. The score, the coins and `pointsByDay` stay. Refusals: NOT_FOUND.',
    args: {
      goalId: t.arg.id({ required: true, description: 'The goal to delete.' }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(deleteGoal(context, args)),
  }),
}));

import { type Builder, defineType, type ResultType, type SharedType } from '../../../kit/index.ts';
import { archiveGoal, createGoal, deleteGoal, updateGoal } from '../editing.ts';
import type { OwnedGoal } from '../reading.ts';
import { GoalKindType, GoalType } from './goal.ts';
import { ScheduleInput } from './schedule.ts';

export const GoalResult: SharedType<ResultType<{ goal: OwnedGoal }>> = defineType((builder) =>
  builder.result<{ goal: OwnedGoal }>('Goal', 'A goal was created or changed.', (t) => ({
    goal: t.expose('goal', { type: GoalType(builder), description: 'The goal, afterwards.' }),
  })),
);

const about = {
  name: 'Any text of up to 200 characters that is not blank.',
  description: 'Any text of up to 1,000 characters.',
  points: 'What a record pays: 0 to 1,000,000, unless the rules file says otherwise.',
  target: 'For a checklist only: the number of records that complete it, 1 to 1,000,000.',
  bonus: 'For a checklist only: paid on completion, in the same range as `points`.',
};

const CreateGoalInput = defineType((builder) =>
  builder.inputType('CreateGoalInput', {
    description: 'A new goal. A checklist needs `target`; its `bonus` is 0 unless given.',
    fields: (t) => ({
      kind: t.field({
        type: GoalKindType(builder),
        required: true,
        description: 'It cannot be changed later.',
      }),
      name: t.string({ required: true, description: about.name }),
      description: t.string({ required: true, defaultValue: '', description: about.description }),
      points: t.int({ required: true, description: about.points }),
      target: t.int({ description: about.target }),
      bonus: t.int({ description: about.bonus }),
      schedule: t.field({
        type: ScheduleInput(builder),
        description: 'Not for a simple goal. Default: every day.',
      }),
    }),
  }),
);

const UpdateGoalInput = defineType((builder) =>
  builder.inputType('UpdateGoalInput', {
    description: 'Changes to a goal. What is left out or null stays.',
    fields: (t) => ({
      name: t.string({ description: about.name }),
      description: t.string({ description: about.description }),
      points: t.int({ description: about.points }),
      target: t.int({ description: `${about.target} It may not complete or reopen the goal.` }),
      bonus: t.int({ description: about.bonus }),
      schedule: t.field({
        type: ScheduleInput(builder),
        description:
          'Not for a simple goal. `{}` is every day. The streak is counted afresh, over the whole history.',
      }),
    }),
  }),
);

export function addEditing(builder: Builder): void {
  builder.command('createGoal', {
    type: GoalResult(builder),
    description: 'Sets a goal. Refusals: LIMIT_REACHED, at 1,000 goals or 1 MB of save file.',
    args: (t) => ({
      input: t.field({ type: CreateGoalInput(builder), required: true, description: 'The goal.' }),
    }),
    resolve: (args, context) => createGoal(context, args),
  });

  builder.command('updateGoal', {
    type: GoalResult(builder),
    description:
      'Changes a goal from now on. Its records and the score stay. Refusals: NOT_FOUND, LIMIT_REACHED.',
    args: (t) => ({
      goalId: t.id({ required: true, description: 'The goal to change.' }),
      input: t.field({ type: UpdateGoalInput(builder), required: true, description: 'What to change.' }),
    }),
    resolve: (args, context) => updateGoal(context, args),
  });

  builder.command('archiveGoal', {
    type: GoalResult(builder),
    description:
      'Puts a goal away: it is never due and takes no record, and its history stays. Refusals: NOT_FOUND.',
    args: (t) => ({
      goalId: t.id({ required: true, description: 'The goal.' }),
      archived: t.boolean({ required: true, defaultValue: true, description: 'False brings it back.' }),
    }),
    resolve: (args, context) => archiveGoal(context, args),
  });

  builder.command('deleteGoal', {
    type: builder.DoneResult,
    description:
      'Deletes a goal and its records. The score, the coins and `pointsByDay` stay. Refusals: NOT_FOUND.',
    args: (t) => ({
      goalId: t.id({ required: true, description: 'The goal to delete.' }),
    }),
    resolve: (args, context) => deleteGoal(context, args),
  });
}

import {
  type Builder,
  defineType,
  type EnumType,
  type InterfaceType,
  type ObjectType,
  type SharedType,
  viewer,
} from '../../../kit/index.ts';
import { goalPage } from '../listing.ts';
import { goalById, type OwnedGoal, streakNow } from '../reading.ts';
import { details, type GoalKind, isComplete } from '../rules.ts';
import { goalId } from '../storage.ts';
import type { StreakLengths } from '../streaks.ts';
import { ScheduleType } from './schedule.ts';

export const GoalKindType: SharedType<EnumType<GoalKind>> = defineType((builder) =>
  builder.enumOf('GoalKind', 'How a goal pays, and when it is complete.', {
    SIMPLE: 'Pays its points once, and is then complete.',
    ETERNAL: 'Pays its points every time, and is never complete.',
    CHECKLIST: 'Pays its points every time, and its bonus with the record that reaches its target.',
  }),
);

const StreakUnitType = defineType((builder) =>
  builder.enumOf('StreakUnit', 'What a streak counts.', {
    DAY: 'Days with a record.',
    WEEK: 'Weeks that reached `timesPerWeek`, with at least one record.',
  }),
);

export const StreakType: SharedType<ObjectType<StreakLengths>> = defineType((builder) =>
  builder.objectRef<StreakLengths>('Streak').implement({
    description: 'Runs in which a goal was done or skipped whenever it was due. Undone records do not count.',
    fields: (t) => ({
      current: t.exposeInt('current', {
        description: "The run that no day before the player's today has broken, or 0.",
      }),
      longest: t.exposeInt('longest', { description: 'The longest run there has been.' }),
      unit: t.field({
        type: StreakUnitType(builder),
        description: 'Of both.',
        resolve: ({ unit }) => unit ?? 'DAY',
      }),
    }),
  }),
);

const typeNames: Record<GoalKind, string> = {
  SIMPLE: 'SimpleGoal',
  ETERNAL: 'EternalGoal',
  CHECKLIST: 'ChecklistGoal',
};

export const GoalType: SharedType<InterfaceType<OwnedGoal>> = defineType((builder) =>
  builder.interfaceRef<OwnedGoal>('Goal').implement({
    description:
      'Something to do in real life, which pays points and as many coins. Only its player sees it.',
    resolveType: (goal) => typeNames[goal.kind],
    fields: (t) => ({
      id: t.id({ description: 'Pass it to `recordEvent`.', resolve: (goal) => goalId(goal.owner, goal) }),
      kind: t.expose('kind', { type: GoalKindType(builder), description: 'It never changes.' }),
      name: t.exposeString('name', { description: 'Exactly as it was given.' }),
      description: t.exposeString('description', { description: 'Empty if there is none.' }),
      points: t.exposeInt('points', { description: 'What the next record pays, without any bonus.' }),
      isComplete: t.boolean({ description: 'A complete goal takes no more records.', resolve: isComplete }),
      isArchived: t.boolean({
        description: 'An archived goal is never due, and takes no record.',
        resolve: (goal) => goal.archived === true,
      }),
      schedule: t.expose('schedule', {
        type: ScheduleType(builder),
        nullable: true,
        description: 'Null for every day.',
      }),
      details: t.string({
        description: 'As a line of a list: `[ ] Swim (Ten laps) -- Completed 2/3`.',
        resolve: details,
      }),
      streak: t.field({
        type: StreakType(builder),
        description: 'Of this goal alone.',
        resolve: (goal, _, { game }) => streakNow(goal.owner, goal, game.clock()),
      }),
    }),
  }),
);

const GoalConnection = defineType((builder) => builder.connection(GoalType(builder)));

export function addGoals(builder: Builder): void {
  builder
    .objectRef<OwnedGoal>(typeNames.SIMPLE)
    .implement({ description: 'A goal that is done once.', interfaces: [GoalType(builder)] });

  builder
    .objectRef<OwnedGoal>(typeNames.ETERNAL)
    .implement({ description: 'A goal that is never complete.', interfaces: [GoalType(builder)] });

  builder.objectRef<OwnedGoal>(typeNames.CHECKLIST).implement({
    description: 'A goal that is done a set number of times.',
    interfaces: [GoalType(builder)],
    fields: (t) => ({
      done: t.exposeInt('done', {
        description: 'Its records that stand, plus any progress from a save file.',
      }),
      target: t.int({ description: 'The `done` that completes it.', resolve: (goal) => goal.target ?? 0 }),
      bonus: t.exposeInt('bonus', { description: 'Paid once, with the record that completes it.' }),
    }),
  });

  const listArgs = {
    ...builder.args((t) => ({
      completed: t.boolean({ description: 'Only the complete goals, or only the others.' }),
      archived: t.boolean({ description: 'Only the archived goals, or only the others.' }),
      doneToday: t.boolean({
        description: 'Only those with a record for today or later, or only the others.',
      }),
    })),
    ...builder.pageArgs(),
  };

  builder.objectFields('Player', (t) => ({
    goals: t.field({
      type: GoalConnection(builder),
      description: 'Oldest first.',
      args: listArgs,
      resolve: goalPage,
    }),
    goal: t.field({
      type: GoalType(builder),
      nullable: true,
      description: 'One of their goals; null for any other id.',
      args: { id: t.arg.id({ required: true, description: "The goal's id." }) },
      resolve: (player, { id }) => goalById(player, id),
    }),
  }));

  builder.queryField('goals', (t) =>
    t.field({
      type: GoalConnection(builder),
      description: 'Short for `me.goals`.',
      args: listArgs,
      resolve: async (_, args, context) => goalPage(await viewer(context), args),
    }),
  );
}

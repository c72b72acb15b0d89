import { type Builder, defineType, todayOf } from '../../../kit/index.ts';
import { type GoalDay, goalDays, MOST_DAYS_SHOWN } from '../goal-days.ts';
import { lastRecordOn } from '../reading.ts';
import { skipDay } from '../skipping.ts';
import { GoalResult } from './editing.ts';
import { GoalType } from './goal.ts';
import { GoalRecordType } from './ledger.ts';

const GoalDayType = defineType((builder) =>
  builder.objectRef<GoalDay>('GoalDay').implement({
    description: 'One goal on one calendar day.',
    fields: (t) => ({
      day: t.expose('day', { type: 'Date', description: 'The day.' }),
      isDue: t.exposeBoolean('isDue', {
        description:
          'Whether the schedule asks for it, done or skipped or not. With `timesPerWeek`, whether its week still lacks days. Never for an archived or a complete goal.',
      }),
      isDone: t.exposeBoolean('isDone', { description: 'Whether a record for it stands.' }),
      isSkipped: t.exposeBoolean('isSkipped', {
        description: 'Whether it is skipped, and no record counts in place of the skip.',
      }),
      weekTotal: t.exposeInt('weekTotal', {
        nullable: true,
        description: 'With `timesPerWeek`: how many days of its week are done or skipped.',
      }),
      lastRecord: t.field({
        type: GoalRecordType(builder),
        nullable: true,
        description: 'The latest record for it that stands: the one to undo.',
        extensions: { cost: 100 },
        resolve: ({ goal, day, isDone }) => (isDone ? lastRecordOn(goal, day) : undefined),
      }),
    }),
  }),
);

export function addGoalDays(builder: Builder): void {
  builder.interfaceFields(GoalType(builder), (t) => ({
    today: t.field({
      type: GoalDayType(builder),
      description: "How it stands on the player's today.",
      async resolve(goal) {
        const today = todayOf(goal.owner);
        return (await goalDays(goal, today, today))[0] as GoalDay;
      },
    }),
    days: t.field({
      type: [GoalDayType(builder)],
      description: `Each day of a span of up to ${MOST_DAYS_SHOWN}, in order, by the schedule that it has now.`,
      extensions: { cost: 10, listSize: MOST_DAYS_SHOWN },
      args: {
        from: t.arg({ type: 'Date', required: true, description: 'The first day, included.' }),
        to: t.arg({ type: 'Date', required: true, description: 'The last day, included.' }),
      },
      resolve: (goal, { from, to }) => goalDays(goal, from, to),
    }),
  }));

  builder.command('skipDay', {
    type: GoalResult(builder),
    description:
      'Excuses a day: it keeps the streak, adds nothing and pays nothing. A record on that day counts in its place. Refusals: NOT_FOUND.',
    args: (t) => ({
      goalId: t.id({ required: true, description: 'The goal.' }),
      day: t.field({ type: 'Date', required: true, description: 'Up to 366 days back or ahead.' }),
      skipped: t.boolean({
        required: true,
        defaultValue: true,
        description: 'False takes a skip back, however old.',
      }),
    }),
    resolve: (args, context) => skipDay(context, args),
  });
}

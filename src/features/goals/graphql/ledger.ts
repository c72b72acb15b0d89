import { type Builder, defineType, type ObjectType, type SharedType } from '../../../kit/index.ts';
import { type DayPoints, lastRecord, type OwnedRecord, pointsByDay, recordPage } from '../reading.ts';
import { type Recorded, recordEvent, undoRecord } from '../recording.ts';
import { levelOf } from '../rules.ts';
import { totalsOf } from '../storage.ts';
import { GoalType } from './goal.ts';

export const GoalRecordType: SharedType<ObjectType<OwnedRecord>> = defineType((builder) =>
  builder.objectRef<OwnedRecord>('GoalRecord').implement({
    description: 'One time that a goal was done, and what it paid.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Pass it to `undoRecord`.' }),
      occurredAt: t.expose('occurredAt', { type: 'DateTime', description: 'When it was done.' }),
      day: t.expose('day', {
        type: 'Date',
        description: 'Its calendar day, for good: a change of zone or of `dayStartHour` does not move it.',
      }),
      points: t.exposeInt('points', {
        description: 'All that it paid, `bonus` included. An undo takes back just this.',
      }),
      bonus: t.exposeInt('bonus', {
        description: 'For completing a checklist. It is lost if another undo reopens that.',
      }),
      undone: t.exposeBoolean('undone', {
        description: 'An undone record stays in the history and counts for nothing.',
      }),
    }),
  }),
);

const RecordConnection = defineType((builder) => builder.connection(GoalRecordType(builder)));

const DayPointsType = defineType((builder) =>
  builder.objectRef<DayPoints>('DayPoints').implement({
    description: 'What all goals paid on one day.',
    fields: (t) => ({
      day: t.expose('day', { type: 'Date', description: 'The calendar day.' }),
      points: t.expose('points', {
        type: 'SafeInt',
        description: 'Bonuses included, and undone records not.',
      }),
    }),
  }),
);

const RecordResult = defineType((builder) =>
  builder.result<Recorded>('Record', 'A record was made or undone.', (t) => ({
    record: t.expose('record', { type: GoalRecordType(builder), description: 'The record.' }),
    goal: t.expose('goal', { type: GoalType(builder), description: 'Its goal, afterwards.' }),
    player: t.expose('player', { type: 'Player', description: 'The caller, with the new score and coins.' }),
  })),
);

export function addLedger(builder: Builder): void {
  builder.interfaceField(GoalType(builder), 'records', (t) =>
    t.field({
      type: RecordConnection(builder),
      description: 'Its history, the latest `occurredAt` first.',
      args: builder.pageArgs(),
      resolve: recordPage,
    }),
  );

  builder.interfaceFields(GoalType(builder), (t) => ({
    lastRecord: t.field({
      type: GoalRecordType(builder),
      nullable: true,
      description:
        'The one for an undo button: the last to be made that stands, whichever day it is for. Past the last five, the latest by `occurredAt`.',
      extensions: { cost: 10 },
      resolve: lastRecord,
    }),
  }));

  builder.objectFields('Player', (t) => ({
    score: t.field({
      type: 'SafeInt',
      description: 'The points of their records, with any imported score. Spending coins does not lower it.',
      resolve: (player) => totalsOf(player).score,
    }),
    level: t.int({
      description: '⌊√(score / 100)⌋ + 1.',
      resolve: (player) => levelOf(totalsOf(player).score),
    }),
    pointsByDay: t.field({
      type: [DayPointsType(builder)],
      description: 'The days that have points, in order. Those of deleted goals stay.',
      extensions: { listSize: 366 },
      args: {
        from: t.arg({ type: 'Date', required: true, description: 'The first day, included.' }),
        to: t.arg({ type: 'Date', required: true, description: 'The last day, included.' }),
      },
      resolve: pointsByDay,
    }),
  }));

  if (builder.declared.features.includes('admin')) {
    builder.objectField('ManagedPlayer', 'score', (t) =>
      t.field({
        type: 'SafeInt',
        description: 'Their `score`.',
        resolve: (player) => totalsOf(player).score,
      }),
    );
  }

  builder.command('recordEvent', {
    type: RecordResult(builder),
    description:
      'Records that a goal was done, which pays points and as many coins. Refusals: NOT_FOUND, GOAL_COMPLETE, GOAL_ARCHIVED.',
    args: (t) => ({
      goalId: t.id({ required: true, description: 'The goal that was done.' }),
      occurredAt: t.field({
        type: 'DateTime',
        description: 'When, if not now: any time since 1970. Up to 5 minutes ahead counts as now.',
      }),
      timeZone: t.string({
        description:
          "The IANA zone that decides its day, if not the player's. Their `dayStartHour` applies in it.",
      }),
    }),
    key: 'forever',
    resolve: (args, context) => recordEvent(context, args),
  });

  builder.command('undoRecord', {
    type: RecordResult(builder),
    description:
      'Takes back exactly what a record paid and, if that reopens a checklist, its bonus. Refusals: NOT_FOUND, ALREADY_UNDONE.',
    args: (t) => ({
      recordId: t.id({ required: true, description: 'The record to undo.' }),
    }),
    resolve: (args, context) => undoRecord(context, args),
  });
}

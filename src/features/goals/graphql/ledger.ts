import { builder } from '../../../graphql/builder.ts';
import { connectionType, pageArgs } from '../../../graphql/paging.ts';
import { idempotencyKeyArg, orRefusal, resultType } from '../../../graphql/results.ts';
import { Player } from '../../players/graphql/player.ts';
import { type DayPoints, type OwnedRecord, pointsByDay, recordPage } from '../reading.ts';
import { type Recorded, recordEvent, undoRecord } from '../recording.ts';
import { levelOf } from '../rules.ts';
import { totalsOf } from '../storage.ts';
import { GoalType } from './goal.ts';

const GoalRecord = builder.objectRef<OwnedRecord>('GoalRecord').implement({
  description: 'One time that a goal was done, and what it paid.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Pass it to `undoRecord`.' }),
    occurredAt: t.expose('occurredAt', { type: 'DateTime', description: 'When it was done.' }),
    day: t.expose('day', {
      type: 'Date',
      description: 'Its calendar day, for good: a change of zone does not move it.',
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
});

const RecordConnection = connectionType(GoalRecord);

builder.interfaceField(GoalType, 'records', (t) =>
  t.field({
    type: RecordConnection,
    description: 'Its history, the latest `occurredAt` first.',
    args: pageArgs(),
    resolve: recordPage,
  }),
);

const DayPointsType = builder.objectRef<DayPoints>('DayPoints').implement({
  description: 'What all goals paid on one day.',
  fields: (t) => ({
    day: t.expose('day', { type: 'Date', description: 'The calendar day.' }),
    points: t.expose('points', { type: 'SafeInt', description: 'Bonuses included, and undone records not.' }),
  }),
});

builder.objectFields(Player, (t) => ({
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
    type: [DayPointsType],
    description: 'The days that have points, in order. Those of deleted goals stay.',
    extensions: { listSize: 366 },
    args: {
      from: t.arg({ type: 'Date', required: true, description: 'The first day, included.' }),
      to: t.arg({ type: 'Date', required: true, description: 'The last day, included.' }),
    },
    resolve: pointsByDay,
  }),
}));

const RecordResult = resultType<Recorded>('Record', 'A record was made or undone.', (t) => ({
  record: t.expose('record', { type: GoalRecord, description: 'The record.' }),
  goal: t.expose('goal', { type: GoalType, description: 'Its goal, afterwards.' }),
  player: t.expose('player', { type: Player, description: 'The caller, with the new score and coins.' }),
}));

builder.mutationFields((t) => ({
  recordEvent: t.field({
    type: RecordResult,
    description:
      'Records that a goal was done, which pays points and as many coins. Refusals: NOT_FOUND, GOAL_COMPLETE.',
    args: {
      goalId: t.arg.id({ required: true, description: 'The goal that was done.' }),
      occurredAt: t.arg({
        type: 'DateTime',
        description: 'When, if not now: any time since 1970. Up to 5 minutes ahead counts as now.',
      }),
      timeZone: t.arg.string({ description: "The IANA zone that decides its day, if not the player's." }),
      ...idempotencyKeyArg('for as long as the player exists'),
    },
    resolve: (_, args, context) => orRefusal(recordEvent(context, args)),
  }),
  undoRecord: t.field({
    type: RecordResult,
    description:
      'Takes back exactly what a record paid and, if that reopens a checklist, its bonus. Refusals: NOT_FOUND, ALREADY_UNDONE.',
    args: {
      recordId: t.arg.id({ required: true, description: 'The record to undo.' }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(undoRecord(context, args)),
  }),
}));

import type { FieldMap } from '@pothos/core';
import { type Builder, defineType, type FieldBuilder } from '../../../kit/index.ts';
import {
  DaySkipped,
  GoalCreated,
  GoalDeleted,
  type GoalFacts,
  GoalRecorded,
  GoalsImported,
  GoalUpdated,
  type RecordFacts,
  RecordUndone,
  type RevokedBonus,
  type ScoreFacts,
} from '../events.ts';
import { ImportModeType } from '../files/graphql.ts';
import { details, isComplete, levelOf, previewOf } from '../rules.ts';
import { GoalKindType, StreakType } from './goal.ts';
import { ScheduleType } from './schedule.ts';

function scoreFields<Facts extends ScoreFacts>(t: FieldBuilder<Facts>): FieldMap {
  return {
    score: t.field({
      type: 'SafeInt',
      description: 'The score afterwards.',
      resolve: (facts) => facts.score,
    }),
    level: t.int({ description: "The player's level afterwards.", resolve: (facts) => levelOf(facts.score) }),
  };
}

const RevokedBonusType = defineType((builder) =>
  builder.objectRef<RevokedBonus>('RevokedBonus').implement({
    description: 'The bonus that a record lost when the undoing of another reopened its checklist.',
    fields: (t) => ({
      recordId: t.exposeID('recordId', { description: 'The record that carried it.' }),
      day: t.expose('day', { type: 'Date', description: "That record's day." }),
      bonus: t.exposeInt('bonus', { description: "Taken from that record's points, and from its day." }),
    }),
  }),
);

export function addEvents(builder: Builder): void {
  function goalFields(t: FieldBuilder<GoalFacts>): FieldMap {
    return {
      goalId: t.exposeID('goalId', { description: 'The goal.' }),
      goalKind: t.field({
        type: GoalKindType(builder),
        description: 'Its kind.',
        resolve: ({ goal }) => goal.kind,
      }),
      goalName: t.string({ description: 'Its name.', resolve: ({ goal }) => goal.name }),
      description: t.string({ description: 'Its description.', resolve: ({ goal }) => goal.description }),
      details: t.string({ description: 'As a line of a list.', resolve: ({ goal }) => details(goal) }),
      points: t.int({ description: 'What a record pays.', resolve: ({ goal }) => goal.points }),
      bonus: t.int({
        description: 'What completing it pays; 0 unless it is a checklist.',
        resolve: ({ goal }) => goal.bonus,
      }),
      target: t.int({
        nullable: true,
        description: "A checklist's target.",
        resolve: ({ goal }) => previewOf(goal).target,
      }),
      done: t.int({
        nullable: true,
        description: "A checklist's progress.",
        resolve: ({ goal }) => previewOf(goal).done,
      }),
      isComplete: t.boolean({
        description: 'Whether it was complete.',
        resolve: ({ goal }) => isComplete(goal),
      }),
      isArchived: t.boolean({
        description: 'Whether it was archived.',
        resolve: ({ goal }) => goal.archived === true,
      }),
      schedule: t.field({
        type: ScheduleType(builder),
        nullable: true,
        description: 'Null for every day.',
        resolve: ({ goal }) => goal.schedule,
      }),
    };
  }

  function recordFields<Facts extends RecordFacts>(t: FieldBuilder<Facts>): FieldMap {
    return {
      ...scoreFields(t),
      coins: t.field({
        type: 'SafeInt',
        description: 'The balance afterwards.',
        resolve: (facts) => facts.coins,
      }),
      goalId: t.id({ description: 'The goal.', resolve: (facts) => facts.goalId }),
      recordId: t.id({ description: 'The record.', resolve: (facts) => facts.recordId }),
      occurredAt: t.field({
        type: 'DateTime',
        description: 'When it was done.',
        resolve: (facts) => facts.occurredAt,
      }),
      day: t.field({
        type: 'Date',
        description: 'The day whose points changed.',
        resolve: (facts) => facts.day,
      }),
      points: t.int({
        description: 'All that the record paid, `bonus` included.',
        resolve: (facts) => facts.points,
      }),
      bonus: t.int({ description: 'The bonus that it carried.', resolve: (facts) => facts.bonus }),
      done: t.int({
        nullable: true,
        description: "A checklist's progress afterwards.",
        resolve: (facts) => facts.done,
      }),
      isComplete: t.boolean({
        description: 'Whether the goal was complete afterwards.',
        resolve: (facts) => facts.isComplete,
      }),
      streak: t.field({
        type: StreakType(builder),
        description: "The goal's streak afterwards.",
        resolve: (facts) => facts.streak,
      }),
    };
  }

  builder.event(GoalCreated, 'A goal was set.', goalFields);

  builder.event(
    GoalUpdated,
    'A goal was edited, archived or brought back. The fields are as they were afterwards.',
    goalFields,
  );

  builder.event(GoalDeleted, 'A goal and its records were deleted.', (t) => ({
    goalId: t.exposeID('goalId', { description: 'The id that it had.' }),
  }));

  builder.event(GoalRecorded, 'A goal was done, and paid its points.', recordFields);

  builder.event(RecordUndone, 'A record was undone, and its points taken back.', (t) => ({
    ...recordFields(t),
    revokedBonus: t.expose('revokedBonus', {
      type: RevokedBonusType(builder),
      nullable: true,
      description: 'Set if another record lost its bonus as well.',
    }),
  }));

  builder.event(DaySkipped, 'A day of a goal was skipped, or its skip taken back.', (t) => ({
    goalId: t.exposeID('goalId', { description: 'The goal.' }),
    day: t.expose('day', { type: 'Date', description: 'The day.' }),
    isSkipped: t.exposeBoolean('isSkipped', { description: 'False if the skip was taken back.' }),
    streak: t.expose('streak', { type: StreakType(builder), description: "The goal's streak afterwards." }),
  }));

  builder.event(
    GoalsImported,
    'A file was imported. It may hold megabytes, so read the goals and `pointsByDay` again.',
    (t) => ({
      ...scoreFields(t),
      importMode: t.expose('importMode', {
        type: ImportModeType(builder),
        description: 'After REPLACE, all earlier goals are gone.',
      }),
      goalCount: t.exposeInt('goalCount', { description: 'How many goals the file brought.' }),
    }),
  );
}

import { defineScope, type Scope } from '../../kit/index.ts';
import * as events from './events.ts';

const read = defineScope('goals:read', 'Lists and exports goals, with their records, score and level.', {
  fields: [
    'Query.goals',
    'Player.goals',
    'Player.goal',
    'Player.score',
    'Player.level',
    'Player.pointsByDay',
    'Player.exportGoals',
  ],
  events: Object.values(events),
});

const record = defineScope('goals:record', 'Lists goals, and records them.', {
  includes: [read],
  fields: ['Mutation.recordEvent'],
});

const write = defineScope(
  'goals:write',
  'Lists, records, makes, changes, archives, deletes and imports goals, skips days and undoes records.',
  {
    includes: [record],
    fields: [
      'Mutation.createGoal',
      'Mutation.updateGoal',
      'Mutation.archiveGoal',
      'Mutation.skipDay',
      'Mutation.deleteGoal',
      'Mutation.undoRecord',
      'Mutation.importGoals',
    ],
  },
);

export const goalScopes: Scope[] = [read, record, write];

import { defineFeature, type Feature } from '../../kit/index.ts';
import { accounts } from '../accounts/index.ts';
import { rankings } from '../rankings/index.ts';
import { addFiles } from './files/graphql.ts';
import { addGoalDays } from './graphql/days.ts';
import { addEditing } from './graphql/editing.ts';
import { addEvents } from './graphql/events.ts';
import { addGoals } from './graphql/goal.ts';
import { addLedger } from './graphql/ledger.ts';
import { alreadyUndone, goalArchived, goalComplete, unreadableFile } from './refusals.ts';
import { goalScopes } from './scopes.ts';
import { goalRules } from './settings.ts';
import {
  archivedGoals,
  completeGoals,
  daysOf,
  goalList,
  openGoals,
  pointsCalendar,
  recordsOf,
  skipsOf,
  totalsPart,
} from './storage.ts';
import { completionNews, pointsEarned, recordCount, resetEarned } from './world.ts';

export { type GoalRecord, goalRecorded, recordUndone } from './hooks.ts';

export const goals: Feature = defineFeature({
  name: 'goals',
  needs: [accounts, rankings],
  stores: [
    totalsPart,
    goalList,
    openGoals,
    completeGoals,
    archivedGoals,
    recordsOf,
    daysOf,
    skipsOf,
    pointsCalendar,
  ],
  refusals: [goalComplete, goalArchived, alreadyUndone, unreadableFile],
  rules: goalRules,
  handlers: [resetEarned],
  boards: [pointsEarned],
  worldStats: [recordCount],
  worldEvents: [completionNews],
  scopes: goalScopes,
  schema(builder) {
    addGoals(builder);
    addEditing(builder);
    addLedger(builder);
    addGoalDays(builder);
    addFiles(builder);
    addEvents(builder);
  },
});

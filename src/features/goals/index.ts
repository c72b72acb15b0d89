import { defineFeature, type Feature } from '../../kit/index.ts';
import { accounts } from '../accounts/index.ts';
import { rankings } from '../rankings/index.ts';
import { addEditing } from './graphql/editing.ts';
import { addEvents } from './graphql/events.ts';
import { addFiles } from './graphql/files.ts';
import { addGoals } from './graphql/goal.ts';
import { addLedger } from './graphql/ledger.ts';
import { alreadyUndone, goalComplete, unreadableFile } from './refusals.ts';
import { goalScopes } from './scopes.ts';
import { goalRules } from './settings.ts';
import {
  completeGoals,
  daysOf,
  goalList,
  openGoals,
  pointsCalendar,
  recordsOf,
  totalsPart,
} from './storage.ts';
import { completionNews, pointsEarned, recordCount, resetEarned } from './world.ts';

export { type GoalRecord, goalRecorded } from './hooks.ts';

export const goals: Feature = defineFeature({
  name: 'goals',
  needs: [accounts, rankings],
  stores: [totalsPart, goalList, openGoals, completeGoals, recordsOf, daysOf, pointsCalendar],
  refusals: [goalComplete, alreadyUndone, unreadableFile],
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
    addFiles(builder);
    addEvents(builder);
  },
});

import { defineFeature, defineScope, type Feature, type Scope } from '../../kit/index.ts';
import { goals } from '../goals/index.ts';
import { rankings } from '../rankings/index.ts';
import { candyPart } from './candy.ts';
import { checkInBoard, checkInHandlers, checkInRules } from './counting.ts';
import { checkInDays, recentDaysPart } from './days.ts';
import { addCheckIns } from './graphql.ts';

export { addCandy, candyOf } from './candy.ts';
export { checkedIn } from './counting.ts';

export const readCheckIns: Scope = defineScope('checkIns:read', 'Reads check-ins and candy.', {
  fields: ['Player.candy', 'Player.checkInsToday', 'Player.checkIns'],
});

export const checkIns: Feature = defineFeature({
  name: 'checkIns',
  needs: [goals, rankings],
  stores: [checkInDays, recentDaysPart, candyPart],
  rules: checkInRules,
  handlers: checkInHandlers,
  boards: [checkInBoard],
  scopes: [readCheckIns],
  schema: addCheckIns,
});

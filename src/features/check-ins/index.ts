import { defineFeature, defineScope, type Feature } from '../../kit/index.ts';
import { goals } from '../goals/index.ts';
import { rankings } from '../rankings/index.ts';
import { candyPart } from './candy.ts';
import { checkInBoard, checkInHandlers, checkInRules } from './counting.ts';
import { checkInDays, recentDaysPart } from './days.ts';
import { addCheckIns } from './graphql.ts';

export { addCandy } from './candy.ts';
export { checkedIn } from './counting.ts';

export const checkIns: Feature = defineFeature({
  name: 'checkIns',
  needs: [goals, rankings],
  stores: [checkInDays, recentDaysPart, candyPart],
  rules: checkInRules,
  handlers: checkInHandlers,
  boards: [checkInBoard],
  scopes: [
    defineScope('checkIns:read', 'Reads check-ins and candy.', {
      fields: ['Player.candy', 'Player.checkInsToday', 'Player.checkIns'],
    }),
  ],
  schema: addCheckIns,
});

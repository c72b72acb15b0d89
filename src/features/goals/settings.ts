import { z } from 'zod';
import { defineRules, type RulesSection } from '../../kit/index.ts';
import { DEFAULT_MAX_POINTS } from './rules.ts';

export interface GoalRules {
  /** The most that a goal's points, and its bonus, may be. */
  maxPoints: number;
}

export const goalRules: RulesSection<GoalRules> = defineRules(
  'goals',
  // A record pays both at once, and their sum must fit GraphQL's Int.
  z.strictObject({ maxPoints: z.int().min(1).max(1_000_000_000).default(DEFAULT_MAX_POINTS) }),
);

import { z } from 'zod';
import { defineRules, type RulesSection } from '../../kit/index.ts';

export interface RaidRules {
  hpPerMember: number;
  /** How long one lasts. */
  days: number;
  /** From the start of one to the start of the next, at least. */
  everyDays: number;
  /** In the spoils. */
  candy: number;
}

export const raidRules: RulesSection<RaidRules> = defineRules(
  'raids',
  z.strictObject({
    hpPerMember: z.int().min(1).max(1_000_000).default(140),
    days: z.number().positive().max(365).default(7),
    everyDays: z.number().min(0).max(365).default(7),
    candy: z.int().min(0).max(1000).default(5),
  }),
);

import { z } from 'zod';
import { defineRules, type RulesSection } from '../../kit/index.ts';

/** A guild's boards read all its members, and its raids pay them in one commit. */
export const MOST_MEMBERS = 200;

export const guildRules: RulesSection<{ maxMembers: number }> = defineRules(
  'guilds',
  z.strictObject({ maxMembers: z.int().min(1).max(MOST_MEMBERS).default(50) }),
);

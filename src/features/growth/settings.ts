import { z } from 'zod';
import { defineRules, type RulesSection } from '../../kit/index.ts';
import { MAX_LEVEL } from '../pokedex/index.ts';

export const growthRules: RulesSection<{ evolutionLevel: number }> = defineRules(
  'growth',
  z.strictObject({ evolutionLevel: z.int().min(1).max(MAX_LEVEL).default(30) }),
);

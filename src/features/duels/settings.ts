import { z } from 'zod';
import {
  DAY,
  defineRules,
  type Game,
  MINUTE,
  type RulesSection,
  SECOND,
  type Transaction,
} from '../../kit/index.ts';
import type { Timing } from './rules.ts';

export const duelRules: RulesSection<{ turnSeconds: number; waitMinutes: number; keptDays: number }> =
  defineRules(
    'duels',
    z.strictObject({
      turnSeconds: z.number().positive().max(604_800).default(30),
      waitMinutes: z.number().positive().max(10_080).default(10),
      keptDays: z.number().positive().max(36_500).default(30),
    }),
  );

export function timingOf({ game, now }: Transaction): Timing {
  const { turnSeconds, waitMinutes } = game.rules.of(duelRules);
  return { now, turnMs: Math.ceil(turnSeconds * SECOND), waitMs: Math.ceil(waitMinutes * MINUTE) };
}

export function keptMs(game: Game): number {
  return Math.ceil(game.rules.of(duelRules).keptDays * DAY);
}

// The world's log is one aggregate. This is what it keeps.
import { z } from 'zod';
import { defineAggregate } from '../../engine/aggregate-kinds.ts';
import type { AggregateKind, AggregateName } from '../../engine/game.ts';
import {
  type Collection,
  defineCollection,
  defineFamily,
  defineLog,
  definePart,
  type Family,
  type Part,
} from '../../engine/storage.ts';
import { defineRules, type RulesSection } from '../../kernel/rules.ts';
import type { Log } from '../../realtime/log.ts';
import type { WorldEvent } from './events.ts';

export const worldAggregate: AggregateKind = defineAggregate('tallgrass.world');
export const LOG_ID = 'events';
export const WORLD: AggregateName = worldAggregate(LOG_ID);

/** The subject of live lists that changes with the log. */
export const NEWS = 'news';

export const worldLog: Log<WorldEvent> = defineLog('tallgrass.events');

/** By kind, then number: the players of each event. So a reader passes over other kinds, and the banned, unread. */
export const ofKind: Family<Collection<string[]>> = defineFamily(defineCollection('tallgrass.kind'));

/** The newest number that has been let go, of all and of each kind. */
export interface Gone {
  through: number;
  kinds: Partial<Record<string, number>>;
}
export const gonePart: Part<Gone> = definePart('tallgrass.gone');
export const NOTHING_GONE: Gone = { through: 0, kinds: {} };

export const worldLogRules: RulesSection<{ hours: number; events: number }> = defineRules(
  'worldLog',
  z.strictObject({
    hours: z
      .number()
      .positive()
      .max(24 * 366)
      .default(24),
    events: z.int().min(1).max(10_000_000).default(100_000),
  }),
);

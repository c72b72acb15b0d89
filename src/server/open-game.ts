import type { GraphQLSchema } from 'graphql';
import { startListing } from '../core/players/older-players.ts';
import { Engine } from '../engine/engine.ts';
import type { Clock } from '../kernel/clock.ts';
import type { Logger } from '../kernel/log.ts';
import { loadRules } from '../kernel/rules.ts';
import { openStore } from '../store/open.ts';
import { timed } from '../store/timed.ts';
import { AdminKey } from './access/admin-key.ts';
import { guardFields } from './access/guard-fields.ts';
import { compose } from './compose.ts';
import { startGuestPurge } from './guest-purge.ts';
import { createMetrics, type Metrics } from './metrics.ts';
import { digestRules } from './rules-digests.ts';
import type { Settings } from './settings.ts';
import { watchStore } from './store-watch.ts';

export interface OpenGame {
  game: Engine;
  schema: GraphQLSchema;
  metrics: Metrics;
  stopWatching(): void;
}

/** One node of the game, without its transports. */
export async function openGame(settings: Settings, log: Logger, clock: Clock): Promise<OpenGame> {
  const { schema, registry, rules: sections, unusedRules } = compose(settings.features);
  guardFields(schema, new AdminKey(settings.adminKey, settings.rates !== undefined));
  const rules = await loadRules(sections, settings.rules, unusedRules);
  const digests = digestRules(rules, sections);
  const store = await openStore(settings.store, log);
  const metrics = createMetrics(store, () => game.feeds.size + game.liveLists.size);
  const game: Engine = new Engine({
    store: timed(store, (call, seconds) => metrics.storeLatency.observe({ call }, seconds)),
    registry,
    rules,
    clock,
    log,
    rates: settings.rates,
    signUp: settings.signUp,
    login: settings.login,
    conflicted: () => metrics.conflicts.inc(),
    arrived: ({ at }) => metrics.feedLag.observe(Math.max(0, clock() - at) / 1000),
  });
  const notStarted = (job: string) => (err: unknown) =>
    log.warn({ err }, `Could not start ${job}. Restart this server once the store takes writes`);
  await startGuestPurge(game).catch(notStarted('purging guests'));
  if (settings.adminKey) await startListing(game).catch(notStarted('listing older players'));
  game.tasks.start();
  for (const [section, digest] of digests) metrics.rules.set({ section, digest }, 1);
  return { game, schema, metrics, stopWatching: watchStore({ store, clock, log, metrics, rules: digests }) };
}

import { Aggregates } from '../engine/aggregates.ts';
import type { Game } from '../engine/game.ts';
import { TaskRunner } from '../engine/task-runner.ts';
import type { Clock } from '../kernel/clock.ts';
import type { Logger } from '../kernel/log.ts';
import { loadRules } from '../kernel/rules-file.ts';
import { Broadcasts } from '../realtime/broadcasts.ts';
import { Feeds } from '../realtime/feeds.ts';
import { LiveLists } from '../realtime/live-lists.ts';
import { openStore } from '../store/open.ts';
import { rulesSections, taskHandlers } from './features.ts';
import { createMetrics, type Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';

export interface OpenGame {
  game: Game;
  metrics: Metrics;
  close(): Promise<void>;
}

/** One node of the game, without its transports. */
export async function openGame(settings: Settings, log: Logger, clock: Clock): Promise<OpenGame> {
  const rules = loadRules(rulesSections, settings.rulesFile);
  const store = await openStore(settings.store, log);
  const metrics = createMetrics(store, () => game.feeds.size + game.liveLists.size + game.broadcasts.size);
  const tasks = new TaskRunner(taskHandlers);
  const game: Game = {
    store,
    rules,
    clock,
    log,
    rates: settings.rates,
    aggregates: new Aggregates(store, clock, {
      conflicted: () => metrics.conflicts.inc(),
      scheduled: (afterMs) => tasks.lookIn(afterMs),
    }),
    feeds: new Feeds(store, {
      arrived: ({ at }) => metrics.feedLag.observe(Math.max(0, clock() - at) / 1000),
      failed: (err) => log.error({ err }, 'A feed could not read its log'),
    }),
    liveLists: new LiveLists(store),
    broadcasts: new Broadcasts(store),
  };
  tasks.start(game);
  return {
    game,
    metrics,
    close: async () => {
      await tasks.stop();
      await store.close();
    },
  };
}

import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { manifest } from '../kernel/manifest.ts';
import type { Store } from '../store/store.ts';
import { STORE_CALLS } from '../store/timed.ts';
import { watchProcess } from './process-metrics.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];
const STORE_SECONDS = [0.0001, 0.00025, 0.0005, ...SECONDS];
const OVERDUE_MS = 5000;

/** Every label's values come from the schema or from a fixed list, never from a client. */
export interface Metrics {
  registry: Registry;
  operations: Counter<'transport' | 'field' | 'outcome'>;
  refusals: Counter<'field' | 'code'>;
  latency: Histogram<'field'>;
  sockets: Gauge<'transport'>;
  subscriptions: Gauge;
  feedLag: Histogram;
  conflicts: Counter;
  slowReaders: Counter;
  shed: Counter;
  storeLatency: Histogram<'call'>;
  partitionsAway: Gauge;
  partitionsLost: Gauge;
  clockSkew: Gauge;
  differingRules: Gauge;
  rules: Gauge<'section' | 'digest'>;
  /** Stops the timer that samples the event loop. */
  close(): void;
}

export function createMetrics(store: Store, countFeeds: () => number): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `tallgrass_${name}`, help, registers: [registry] });
  const sampled = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      ...named(name, help),
      async collect() {
        this.set(await read());
      },
    });

  sampled('feeds', 'Logs and live lists that this node follows.', countFeeds);
  sampled(
    'overdue_tasks',
    'Tasks of the whole world that are more than 5 s late, or held up by a full Redis; NaN while the store is away.',
    () => store.countOverdueTasks(OVERDUE_MS).catch(() => Number.NaN),
  );
  sampled('resident_memory_bytes', 'Resident memory of the process.', () => process.memoryUsage.rss());
  sampled('heap_used_bytes', 'JavaScript heap in use.', () => process.memoryUsage().heapUsed);

  new Gauge({
    ...named('build_info', 'Always 1, with the version of Tallgrass.'),
    labelNames: ['version'],
  }).set({ version: manifest.version }, 1);

  const storeLatency = new Histogram({
    ...named('store_seconds', 'Time for a call to the store to succeed or to fail.'),
    labelNames: ['call'],
    buckets: STORE_SECONDS,
  });
  for (const call of STORE_CALLS) storeLatency.zero({ call });
  const sockets = new Gauge({
    ...named('sockets', 'Open WebSockets and event streams.'),
    labelNames: ['transport'],
  });
  for (const transport of ['ws', 'sse']) sockets.set({ transport }, 0);
  return {
    registry,
    sockets,
    storeLatency,
    close: watchProcess(registry),
    partitionsAway: new Gauge(
      named('partitions_away', 'Partitions of the world for which Redis does not answer.'),
    ),
    partitionsLost: new Gauge(named('partitions_lost', 'Partitions of the world whose data Redis has lost.')),
    clockSkew: new Gauge(named('clock_skew_seconds', "How far this node's clock is ahead of Redis's.")),
    differingRules: new Gauge(
      named('differing_rules', 'Sections of the rules in which another node differs.'),
    ),
    rules: new Gauge({
      ...named('rules_info', 'Always 1, with a digest of each section of the rules.'),
      labelNames: ['section', 'digest'],
    }),
    operations: new Counter({
      ...named('operations_total', 'Operations by first root field, and by error code or "ok".'),
      labelNames: ['transport', 'field', 'outcome'],
    }),
    refusals: new Counter({
      ...named('refusals_total', 'Commands that the rules refused, by mutation and GameError code.'),
      labelNames: ['field', 'code'],
    }),
    latency: new Histogram({
      ...named('operation_seconds', 'Time to a result, or to the start of a subscription.'),
      labelNames: ['field'],
      buckets: SECONDS,
    }),
    subscriptions: new Gauge(named('subscriptions', 'Running subscriptions.')),
    feedLag: new Histogram({
      ...named('feed_lag_seconds', 'From an event to its arrival here.'),
      buckets: SECONDS,
    }),
    conflicts: new Counter(
      named('conflicts_total', 'Commands started again because another node wrote first.'),
    ),
    slowReaders: new Counter(named('slow_readers_total', 'Clients disconnected for not reading.')),
    shed: new Counter(named('shed_requests_total', 'Requests refused because the server was overloaded.')),
  };
}

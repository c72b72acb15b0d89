import type { Clock } from '../kernel/clock.ts';
import type { Logger } from '../kernel/log.ts';
import { worldLost } from '../store/format.ts';
import type { CheckIn, SharedStore, Store } from '../store/store.ts';
import type { Metrics } from './metrics.ts';

const EVERY_MS = 2000;
/** A server that has not checked in for this long has stopped. */
const GONE_MS = 3 * EVERY_MS;
const MAX_SKEW_MS = 1000;

interface Watched {
  store: Store;
  clock: Clock;
  log: Logger;
  metrics: Metrics;
  /** The digest of each section of the rules. */
  rules: ReadonlyMap<string, string>;
}

/** Looks for trouble that no request would name, until the returned function is called. */
export function watchStore(watched: Watched): () => void {
  const { shared } = watched.store;
  if (!shared) return () => {};
  const watch = new StoreWatch(shared, watched);
  return () => watch.stop();
}

/** Logs those of the store's settings that put data at risk. */
export async function warnOfRisks({ store, log }: Pick<Watched, 'store' | 'log'>): Promise<void> {
  for (const warning of await store.warnings().catch(() => [])) log.warn({}, warning);
}

/** Each trouble gets one line when it begins and one when it ends. In between it shows in the metrics. */
class StoreWatch {
  readonly #shared: SharedStore;
  readonly #watched: Watched;
  readonly #timer = setInterval(() => this.#look(), EVERY_MS).unref();
  readonly #troubles = new Set<string>();
  #firstCheckIn: number | undefined;
  #isStopped = false;

  constructor(shared: SharedStore, watched: Watched) {
    this.#shared = shared;
    this.#watched = watched;
    this.#look();
  }

  stop(): void {
    this.#isStopped = true;
    clearInterval(this.#timer);
  }

  #look(): void {
    void this.#survey();
    void this.#checkIn();
  }

  async #survey(): Promise<void> {
    const { store, metrics } = this.#watched;
    const partitions = await this.#shared.survey();
    const { serving, away, lost } = partitions;
    metrics.partitionsAway.set(away);
    // One that does not answer may still be lost.
    if (lost > 0 || away === 0) {
      metrics.partitionsLost.set(lost);
      this.#report(
        lost > 0,
        'error',
        { partitions },
        worldLost(store.description).message,
        'The world is back in Redis.',
      );
    }
    // The connection reports an outage of the whole store.
    if (serving === 0) return;
    const trouble =
      'Some masters of the Redis cluster do not answer. Their players get UNAVAILABLE, and the rest play on.';
    this.#report(
      away > 0,
      'warn',
      { partitions },
      trouble,
      'Every master of the Redis cluster answers again.',
    );
  }

  async #checkIn(): Promise<void> {
    const { clock, rules } = this.#watched;
    const before = clock();
    const checkIn = await this.#shared.checkIn([...rules].map(factOf)).catch(() => undefined);
    if (!checkIn) return;
    this.#compareClock(before, checkIn.now, clock());
    this.#compareRules(checkIn);
  }

  /** The store read its clock between our two readings, so a slow answer is never taken for a difference. */
  #compareClock(before: number, stores: number, after: number): void {
    const aheadMs = Math.max(0, before - stores) + Math.min(0, after - stores);
    this.#watched.metrics.clockSkew.set(aheadMs / 1000);
    const trouble =
      "This server's clock differs from Redis's, so deadlines, sessions and streaks depend on who is asked. Run NTP on every host.";
    const end = "This server's clock agrees with Redis's again.";
    // Once it has been said, it holds until the clocks are well within the limit.
    const limit = this.#troubles.has(end) ? MAX_SKEW_MS / 2 : MAX_SKEW_MS;
    this.#report(Math.abs(aheadMs) > limit, 'warn', { aheadMs }, trouble, end);
  }

  #compareRules({ now, stated }: CheckIn): void {
    const { rules, metrics } = this.#watched;
    // What was stated before may be by the process that this one replaces.
    this.#firstCheckIn ??= now;
    const since = Math.max(this.#firstCheckIn, now - GONE_MS);
    const current = stated.filter(([, at]) => at > since).map(([fact]) => fact);
    const sections = [...rules]
      .filter((own) => current.some((fact) => fact.startsWith(factOf([own[0], ''])) && fact !== factOf(own)))
      .map(([section]) => section);
    metrics.differingRules.set(sections.length);
    const trouble =
      'Another server has other rules. That is normal while a change is rolled out; otherwise give every server the same.';
    this.#report(
      sections.length > 0,
      'warn',
      { sections },
      trouble,
      'Every server has the same rules again.',
    );
  }

  #report(
    holds: boolean,
    level: 'warn' | 'error',
    facts: Record<string, unknown>,
    trouble: string,
    end: string,
  ): void {
    const { log } = this.#watched;
    if (this.#isStopped || holds === this.#troubles.has(end)) return;
    if (holds) {
      this.#troubles.add(end);
      log[level](facts, trouble);
    } else {
      this.#troubles.delete(end);
      log.info({}, end);
    }
  }
}

function factOf([section, digest]: [string, string]): string {
  return `rules\t${section}\t${digest}`;
}

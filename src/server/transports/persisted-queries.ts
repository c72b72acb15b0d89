import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

interface Asked {
  query?: unknown;
  extensions?: { persistedQuery?: { version?: unknown; sha256Hash?: unknown } } | null;
}

/** The hash that Apollo's protocol sends. Any other kind of id is a plugin's business. */
export function hashOf(params: Asked | null): string | undefined {
  const { version, sha256Hash } = params?.extensions?.persistedQuery ?? {};
  const isHash = version === 1 && typeof sha256Hash === 'string' && /^[0-9a-f]{64}$/i.test(sha256Hash);
  return isHash ? sha256Hash.toLowerCase() : undefined;
}

/** Automatic persisted queries. Each node has its own, since a miss costs a client only one more request. */
export class PersistedQueries {
  readonly #queries = new LRUCache<string, string>({
    max: 2000,
    maxSize: 4_000_000,
    maxEntrySize: 100_000,
    sizeCalculation: (query) => query.length,
  });

  find(params: Asked | null): string | undefined {
    const key = hashOf(params);
    return key && this.#queries.get(key);
  }

  /** False if the hash is not that of the query. */
  add(key: string, query: string): boolean {
    if (hash('sha256', query) !== key) return false;
    this.#queries.set(key, query);
    return true;
  }
}

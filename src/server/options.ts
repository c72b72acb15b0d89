import type { Plugin } from 'graphql-yoga';
import type { Feature } from '../kit/index.ts';
import type { StoreOptions } from '../store/settings.ts';
import type { AccessOptions } from './access/settings.ts';

/** What a server is made of, and how it runs. `tallgrass serve` takes each setting from the environment too. */
export interface ServerOptions extends StoreOptions, AccessOptions {
  /** The whole list: each brings in those that it `needs`. Default: `Object.values(builtIn)`. */
  features?: readonly Feature[];
  /** Yoga and Envelop plugins. Default: none. */
  plugins?: readonly (Plugin | object)[];
  /** Changes to the game's numbers, by section: `{ duels: { turnSeconds: 60 } }`. Default: none. */
  rules?: Record<string, unknown>;
  /** A JSON file of the same shape. A section in it replaces that section of `rules`. Default: none. */
  rulesFile?: string;
  /** The address to listen on. Default: `127.0.0.1`. */
  host?: string;
  /** 0 picks a free one. Default: 4000. */
  port?: number;
  /** How long an idle connection stays open. Keep it above your proxy's. Default: 620. */
  keepAliveSeconds?: number;
  /** Of the JSON lines on standard output. Default: `info`. */
  logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  /** An operation that takes this long is logged as a warning. Default: 1,000. */
  logSlowMs?: number;
  /** Apollo's automatic persisted queries. Default: true. */
  persistedQueries?: boolean;
  /** How many proxies of yours stand before the server, each adding to `X-Forwarded-For`. Default: 0. */
  trustProxy?: number;
  /** Which other sites' pages may call the API. Default: `*`. */
  corsOrigins?: '*' | readonly string[];
  /** If set, `/metrics` needs it as a bearer token. Default: none. */
  metricsToken?: string;
  /** False lifts the limits per player and per address, and sheds no load. Default: true. */
  rateLimit?: boolean;
  /** In 10 seconds. Default: 400. */
  limitRequestsPerPlayer?: number;
  /** In 10 seconds, on each node. Default: 4,000. */
  limitRequestsPerAddress?: number;
  /** In 10 minutes. Default: 100. */
  limitNewPlayersPerAddress?: number;
  /** In 10 minutes. Default: 100. */
  limitSignInsPerAddress?: number;
  /** In a minute. Default: 10. */
  limitSignInsPerUsername?: number;
  /** Megabytes added to the store in an hour; three hours' worth can be used at once. Default: 30. */
  limitStoredMbPerPlayer?: number;
  /** The same for an address. Default: 100. */
  limitStoredMbPerAddress?: number;
  /** At once, on each node. Default: 200. */
  limitSocketsPerAddress?: number;
  /** At once. Default: 200. */
  limitOperationsPerSocket?: number;
}

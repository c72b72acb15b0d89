import type { Rate, Rates } from '../engine/game.ts';
import { MINUTE, SECOND } from '../kernel/clock.ts';
import { UsageError } from '../kernel/errors.ts';
import { readStoreSettings, type StoreSettings } from '../store/settings.ts';

type Env = Record<string, string | undefined>;

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  host: string;
  port: number;
  store: StoreSettings;
  rulesFile: string | undefined;
  logLevel: (typeof logLevels)[number];
  /** How many proxies stand before the server, each adding to X-Forwarded-For. */
  trustedProxies: number;
  corsOrigins: '*' | readonly string[];
  metricsToken: string | undefined;
  operationsPerSocket: number;
  /** Undefined with RATE_LIMIT=off. */
  rates: (Rates & { requestsPerAddress: Rate; socketsPerAddress: number }) | undefined;
}

function bad(env: Env, name: string, wanted: string): UsageError {
  return new UsageError(`${name} must be ${wanted}, not ${JSON.stringify(env[name])}.`);
}

function integer(
  env: Env,
  name: string,
  fallback: number,
  min: number = 1,
  max: number = 1_000_000_000,
): number {
  const text = env[name]?.trim();
  if (!text) return fallback;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw bad(env, name, `a whole number from ${min} to ${max}`);
}

function oneOf<T extends string>(env: Env, name: string, values: readonly T[], fallback: T): T {
  const text = env[name]?.trim().toLowerCase() || fallback;
  const value = values.find((candidate) => candidate === text);
  if (!value) throw bad(env, name, `one of ${values.join(', ')}`);
  return value;
}

function origins(env: Env): Settings['corsOrigins'] {
  const text = env.CORS_ORIGINS?.trim() || '*';
  if (text === '*') return text;
  if (text === 'none') return [];
  return text.split(',').map((entry) => {
    const url = URL.canParse(entry) ? new URL(entry) : undefined;
    if (url && url.href === `${url.origin}/`) return url.origin;
    throw bad(env, 'CORS_ORIGINS', '*, none, or origins such as https://example.com, separated by commas');
  });
}

function rates(env: Env): Settings['rates'] {
  const limits = {
    requestsPerPlayer: { limit: integer(env, 'LIMIT_REQUESTS_PER_PLAYER', 400), windowMs: 10 * SECOND },
    requestsPerAddress: { limit: integer(env, 'LIMIT_REQUESTS_PER_ADDRESS', 4000), windowMs: 10 * SECOND },
    newPlayersPerAddress: {
      limit: integer(env, 'LIMIT_NEW_PLAYERS_PER_ADDRESS', 100),
      windowMs: 10 * MINUTE,
    },
    signInsPerAddress: { limit: integer(env, 'LIMIT_SIGN_INS_PER_ADDRESS', 100), windowMs: 10 * MINUTE },
    signInsPerUsername: { limit: integer(env, 'LIMIT_SIGN_INS_PER_USERNAME', 10), windowMs: MINUTE },
    socketsPerAddress: integer(env, 'LIMIT_SOCKETS_PER_ADDRESS', 200),
  };
  return oneOf(env, 'RATE_LIMIT', ['on', 'off'], 'on') === 'on' ? limits : undefined;
}

/** An empty variable counts as unset, since Compose and many hosts pass them that way. */
export function readSettings(env: Env): Settings {
  return {
    host: env.HOST?.trim() || '127.0.0.1',
    port: integer(env, 'PORT', 4000, 0, 65_535),
    store: readStoreSettings(env),
    rulesFile: env.RULES_FILE || undefined,
    logLevel: oneOf(env, 'LOG_LEVEL', logLevels, 'info'),
    trustedProxies: integer(env, 'TRUST_PROXY', 0, 0, 10),
    corsOrigins: origins(env),
    metricsToken: env.METRICS_TOKEN || undefined,
    operationsPerSocket: integer(env, 'LIMIT_OPERATIONS_PER_SOCKET', 200),
    rates: rates(env),
  };
}

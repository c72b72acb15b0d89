import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Rate, Rates } from '../engine/rates.ts';
import { MINUTE, SECOND } from '../kernel/clock.ts';
import { UsageError } from '../kernel/errors.ts';
import type { RuleChanges } from '../kernel/rules.ts';
import { type Env, integer, oneOf, onOrOff, readGiven, text } from '../kernel/settings.ts';
import { readStoreSettings, type StoreSettings, storeKeys } from '../store/settings.ts';
import { type AccessSettings, accessKeys, readAccessSettings } from './access/settings.ts';
import type { ServerOptions } from './options.ts';

export interface Settings extends AccessSettings {
  features: ServerOptions['features'];
  plugins: NonNullable<ServerOptions['plugins']>;
  host: string;
  port: number;
  keepAliveMs: number;
  store: StoreSettings;
  rules: RuleChanges;
  logLevel: NonNullable<ServerOptions['logLevel']>;
  logSlowMs: number;
  persistedQueries: boolean;
  /** How many proxies stand before the server, each adding to X-Forwarded-For. */
  trustedProxies: number;
  corsOrigins: '*' | readonly string[];
  metricsToken: string | undefined;
  operationsPerSocket: number;
  /** Undefined with RATE_LIMIT=off. */
  rates: (Rates & { requestsPerAddress: Rate; socketsPerAddress: number }) | undefined;
}

/** In 10 seconds. */
export const DEFAULT_REQUESTS = { perPlayer: 400, perAddress: 4000 };

const ORIGINS = '*, none, or origins such as https://example.com, separated by commas';

const origin = z
  .string(ORIGINS)
  .refine((entry) => URL.canParse(entry) && new URL(entry).href === `${new URL(entry).origin}/`, ORIGINS)
  .transform((entry) => new URL(entry).origin);

function listOrigins(given: unknown): unknown {
  const value = typeof given === 'string' ? given.trim() || '*' : (given ?? '*');
  return typeof value !== 'string' || value === '*' ? value : value === 'none' ? [] : value.split(',');
}

const shape = {
  host: text,
  port: integer(4000, 0, 65_535),
  // Above Google's 600 s, the longest of the common balancers. One that outwaits us reuses a connection as it closes.
  keepAliveSeconds: integer(620, 1, 86_400),
  rulesFile: text,
  logLevel: oneOf(['debug', 'info', 'warn', 'error', 'silent'], 'info'),
  logSlowMs: integer(1000, 0),
  persistedQueries: onOrOff(true),
  trustProxy: integer(0, 0, 10),
  corsOrigins: z.preprocess(listOrigins, z.union([z.literal('*'), z.array(origin)], ORIGINS)),
  metricsToken: text,
  rateLimit: onOrOff(true),
  limitRequestsPerPlayer: integer(DEFAULT_REQUESTS.perPlayer),
  limitRequestsPerAddress: integer(DEFAULT_REQUESTS.perAddress),
  limitNewPlayersPerAddress: integer(100),
  limitSignInsPerAddress: integer(100),
  limitSignInsPerUsername: integer(10),
  limitStoredMbPerPlayer: integer(30),
  limitStoredMbPerAddress: integer(100),
  limitSocketsPerAddress: integer(200),
  limitOperationsPerSocket: integer(200),
} satisfies Partial<Record<keyof ServerOptions, z.ZodType>>;

const sections = z.record(z.string(), z.unknown(), 'an object, with a key for each section');

/** The options that no variable can stand for. */
const codeShape = {
  features: z.array(z.unknown(), 'a list of features').optional(),
  plugins: z.array(z.unknown(), 'a list of plugins').optional(),
  rules: sections.optional(),
};

export function checkOptions(options: ServerOptions): void {
  const known: string[] = [...Object.keys(codeShape), ...Object.keys(shape), ...storeKeys, ...accessKeys];
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown)
    throw new UsageError(`There is no option \`${unknown}\`. The options are ${known.join(', ')}.`);
  const [issue] = z.object(codeShape).safeParse(options).error?.issues ?? [];
  if (issue) throw new UsageError(`\`${String(issue.path[0])}\` must be ${issue.message}.`);
}

function readRulesFile(source: string, path: string): Record<string, unknown> {
  let json: unknown;
  try {
    // TextDecoder drops the byte order mark that some editors write.
    json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const problem = error instanceof SyntaxError ? 'is not valid JSON' : 'cannot be read';
    throw new UsageError(`${source} ${problem}: ${(error as Error).message}`);
  }
  const { data, error } = sections.safeParse(json);
  if (error) throw new UsageError(`${source} is not valid: it must hold ${error.issues[0]?.message}.`);
  return data;
}

function readRules(option: ServerOptions['rules'], path: string | undefined, setting: string): RuleChanges {
  if (!path)
    return { sections: option ?? {}, source: option ? 'The option `rules`' : 'The default of the rules' };
  const file = `${setting} ${path}`;
  return {
    sections: { ...option, ...readRulesFile(file, path) },
    source: option ? `${file}, with \`rules\`,` : file,
  };
}

/** A variable of `env` wins over the option that it stands for. An empty one counts as unset. */
export function readSettings(env: Env | undefined, options: ServerOptions = {}): Settings {
  checkOptions(options);
  const { values, nameOf } = readGiven<z.output<z.ZodObject<typeof shape>>>(shape, options, env);
  const rates = {
    requestsPerPlayer: { limit: values.limitRequestsPerPlayer, windowMs: 10 * SECOND },
    requestsPerAddress: { limit: values.limitRequestsPerAddress, windowMs: 10 * SECOND },
    newPlayersPerAddress: { limit: values.limitNewPlayersPerAddress, windowMs: 10 * MINUTE },
    signInsPerAddress: { limit: values.limitSignInsPerAddress, windowMs: 10 * MINUTE },
    signInsPerUsername: { limit: values.limitSignInsPerUsername, windowMs: MINUTE },
    storedBytesPerPlayer: values.limitStoredMbPerPlayer * 1e6,
    storedBytesPerAddress: values.limitStoredMbPerAddress * 1e6,
    socketsPerAddress: values.limitSocketsPerAddress,
  };
  return {
    ...readAccessSettings(env, options),
    features: options.features,
    plugins: options.plugins ?? [],
    host: values.host?.trim() || '127.0.0.1',
    port: values.port,
    keepAliveMs: values.keepAliveSeconds * SECOND,
    store: readStoreSettings(env, options),
    rules: readRules(options.rules, values.rulesFile, nameOf('rulesFile')),
    logLevel: values.logLevel,
    logSlowMs: values.logSlowMs,
    persistedQueries: values.persistedQueries,
    trustedProxies: values.trustProxy,
    corsOrigins: values.corsOrigins,
    // A file of secrets leaves a line break, which no header could match.
    metricsToken: values.metricsToken?.trim() || values.metricsToken,
    operationsPerSocket: values.limitOperationsPerSocket,
    rates: values.rateLimit ? rates : undefined,
  };
}

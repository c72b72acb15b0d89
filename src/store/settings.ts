import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../kernel/errors.ts';
import { type Env, type Given, integer, readGiven, text } from '../kernel/settings.ts';

export type StoreSettings = EmbeddedSettings | RedisSettings;

interface Clocked {
  /** For a test server: how far the store's clock is ahead of the real one. */
  aheadMs?: () => number;
}

export interface EmbeddedSettings extends Clocked {
  kind: 'embedded';
  directory: string;
}

export interface RedisSettings extends Credentials, Clocked {
  kind: 'redis';
  /** One server, some nodes of a cluster, or with `sentinel` the sentinels. */
  addresses: Address[];
  db: number;
  prefix: string;
  tls?: { ca?: Buffer; cert?: Buffer; key?: Buffer };
  sentinel?: Credentials & { master: string };
  /** How many replicas must have a write before it is acknowledged. */
  minReplicas?: number;
  /** What `CLIENT LIST` calls the connections. */
  connectionName?: string;
}

export interface Address {
  host: string;
  port: number;
}

interface Credentials {
  username?: string;
  password?: string;
}

/** Where a world is kept. */
export interface StoreOptions {
  /** The embedded store's folder. Default: `./data`. */
  dataDir?: string;
  /** Keeps the world in Redis instead: `redis://[[user]:password@]host[:port][/db]`, or `rediss://`. Default: none. */
  redisUrl?: string;
  /** Starts every key and channel. Default: `tallgrass:`. */
  redisPrefix?: string;
  /** Nothing is acknowledged until this many replicas of its master have it. Default: 0. */
  redisMinReplicas?: number;
  /** Makes the hosts of `redisUrl` sentinels, which are asked for this master. Default: none. */
  redisSentinelMaster?: string;
  /** For the sentinels themselves. Default: none. */
  redisSentinelUsername?: string;
  /** For the sentinels themselves. Default: none. */
  redisSentinelPassword?: string;
  /** A PEM file with the authority to trust. Default: the system's. */
  redisTlsCaFile?: string;
  /** A PEM file with a client certificate. Default: none. */
  redisTlsCertFile?: string;
  /** A PEM file with that certificate's key. Default: none. */
  redisTlsKeyFile?: string;
}

type Key = Exclude<keyof StoreOptions, 'redisMinReplicas'>;

const SENTINEL_SETTINGS: Key[] = ['redisSentinelUsername', 'redisSentinelPassword'];
const TLS_SETTINGS: Key[] = ['redisTlsCaFile', 'redisTlsCertFile', 'redisTlsKeyFile'];

const TEXT_SETTINGS: Key[] = [
  'dataDir',
  'redisUrl',
  'redisPrefix',
  'redisSentinelMaster',
  ...SENTINEL_SETTINGS,
  ...TLS_SETTINGS,
];

export const storeKeys: readonly (keyof StoreOptions)[] = [...TEXT_SETTINGS, 'redisMinReplicas'];

/** A variable of `env` wins over the option that it stands for. */
export function readStoreSettings(env: Env | undefined, options: StoreOptions = {}): StoreSettings {
  const shape = {
    ...Object.fromEntries(TEXT_SETTINGS.map((key) => [key, text])),
    redisMinReplicas: integer(0, 0, 100),
  };
  const given = readGiven<StoreOptions>(shape, options, env);
  const { values, nameOf } = given;
  const { redisUrl, redisPrefix: prefix = 'tallgrass:' } = values;
  if (!redisUrl) {
    refuseWithout(
      nameOf('redisUrl'),
      ['redisMinReplicas', 'redisSentinelMaster', ...SENTINEL_SETTINGS, ...TLS_SETTINGS],
      given,
    );
    return { kind: 'embedded', directory: resolve(values.dataDir ?? 'data') };
  }
  if (!/^[\w:./-]{1,64}$/.test(prefix)) {
    throw new UsageError(
      `${nameOf('redisPrefix')} must be up to 64 letters, digits and _ : . / -, such as "tallgrass:".`,
    );
  }
  const sentinel = readSentinel(given);
  const { secure, ...url } = readUrl(nameOf('redisUrl'), redisUrl, sentinel ? 26379 : 6379);
  if (!secure) refuseWithout(`a ${nameOf('redisUrl')} that starts with rediss://`, TLS_SETTINGS, given);
  const minReplicas = values.redisMinReplicas || undefined;
  return { kind: 'redis', ...url, prefix, minReplicas, sentinel, tls: secure ? readTls(given) : undefined };
}

function refuseWithout(
  needed: string,
  keys: (keyof StoreOptions)[],
  { values, nameOf }: Given<StoreOptions>,
): void {
  const stray = keys.find((key) => values[key]);
  if (stray) throw new UsageError(`${nameOf(stray)} needs ${needed}. Set that, or unset ${nameOf(stray)}.`);
}

// `URL` takes only one host. No message repeats the text, since it may hold a password.
function readUrl(
  setting: string,
  url: string,
  defaultPort: number,
): Credentials & { secure: boolean; addresses: Address[]; db: number } {
  const malformed = new UsageError(
    `${setting} must look like redis://[[user]:password@]host[:port][/db], or rediss:// for TLS. Percent-encode the password.`,
  );
  const match = /^redis(s?):\/\/(?:([^:/]*):(.*)@)?([^@/]+)(?:\/(\d{0,5}))?$/i.exec(url.trim());
  if (!match) throw malformed;
  const [, secure, username, password, hosts = '', db] = match;
  const addresses = hosts.split(',').map((address) => {
    const [, ipv6, name, digits] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::(\d+))?$/i.exec(address) ?? [];
    const host = ipv6 ?? name;
    const port = Number(digits ?? defaultPort);
    if (!host || port < 1 || port > 65_535) throw malformed;
    return { host, port };
  });
  const decode = (part: string | undefined) => {
    try {
      return part ? decodeURIComponent(part) : undefined;
    } catch {
      throw malformed;
    }
  };
  const credentials = { username: decode(username), password: decode(password) };
  return { secure: Boolean(secure), addresses, db: Number(db || 0), ...credentials };
}

function readSentinel(given: Given<StoreOptions>): RedisSettings['sentinel'] {
  const {
    redisSentinelMaster: master,
    redisSentinelUsername: username,
    redisSentinelPassword: password,
  } = given.values;
  if (master) return { master, username, password };
  refuseWithout(given.nameOf('redisSentinelMaster'), SENTINEL_SETTINGS, given);
  return undefined;
}

function readTls(given: Given<StoreOptions>): RedisSettings['tls'] {
  const { values, nameOf } = given;
  if (!values.redisTlsKeyFile) refuseWithout(nameOf('redisTlsKeyFile'), ['redisTlsCertFile'], given);
  if (!values.redisTlsCertFile) refuseWithout(nameOf('redisTlsCertFile'), ['redisTlsKeyFile'], given);
  const [ca, cert, key] = TLS_SETTINGS.map((setting) => {
    const path = values[setting];
    return path ? readPem(nameOf(setting), path) : undefined;
  });
  return { ca, cert, key };
}

function readPem(setting: string, path: string): Buffer {
  try {
    const content = readFileSync(path);
    if (content.includes('-----BEGIN ')) return content;
  } catch (error) {
    throw new UsageError(`${setting} cannot be read: ${(error as Error).message}.`);
  }
  throw new UsageError(`${setting} must name a file in PEM format, and ${path} is not one.`);
}

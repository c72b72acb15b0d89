import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../kernel/errors.ts';

export type StoreSettings = EmbeddedSettings | RedisSettings;

export interface EmbeddedSettings {
  kind: 'embedded';
  directory: string;
}

export interface RedisSettings extends Credentials {
  kind: 'redis';
  /** One server, some nodes of a cluster, or with `sentinel` the sentinels. */
  addresses: Address[];
  db: number;
  prefix: string;
  tls?: { ca?: Buffer; cert?: Buffer; key?: Buffer };
  sentinel?: Credentials & { master: string };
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

type Env = Record<string, string | undefined>;

const SENTINEL_SETTINGS = ['REDIS_SENTINEL_USERNAME', 'REDIS_SENTINEL_PASSWORD'];
const TLS_SETTINGS = ['REDIS_TLS_CA_FILE', 'REDIS_TLS_CERT_FILE', 'REDIS_TLS_KEY_FILE'];

/** An empty value counts as unset, which is how Compose passes on a missing variable. */
export function readStoreSettings(env: Env): StoreSettings {
  if (!env.REDIS_URL) {
    refuseWithout('REDIS_URL', ['REDIS_SENTINEL_MASTER', ...SENTINEL_SETTINGS, ...TLS_SETTINGS], env);
    return { kind: 'embedded', directory: resolve(env.DATA_DIR || 'data') };
  }
  const prefix = env.REDIS_PREFIX || 'tallgrass:';
  if (!/^[\w:./-]{1,64}$/.test(prefix)) {
    throw new UsageError(
      'REDIS_PREFIX must be up to 64 letters, digits and _ : . / -, such as "tallgrass:".',
    );
  }
  const sentinel = readSentinel(env);
  const { secure, ...url } = readUrl(env.REDIS_URL, sentinel ? 26379 : 6379);
  if (!secure) refuseWithout('a REDIS_URL that starts with rediss://', TLS_SETTINGS, env);
  return { kind: 'redis', ...url, prefix, sentinel, tls: secure ? readTls(env) : undefined };
}

function refuseWithout(needed: string, names: string[], env: Env): void {
  const stray = names.find((name) => env[name]);
  if (stray) throw new UsageError(`${stray} needs ${needed}. Set that, or unset ${stray}.`);
}

// `URL` takes only one host. No message repeats the text, since it may hold a password.
function readUrl(
  text: string,
  defaultPort: number,
): Credentials & { secure: boolean; addresses: Address[]; db: number } {
  const malformed = new UsageError(
    'REDIS_URL must look like redis://[[user]:password@]host[:port][/db], or rediss:// for TLS. Percent-encode the password.',
  );
  const match = /^redis(s?):\/\/(?:([^:/]*):(.*)@)?([^@/]+)(?:\/(\d{0,5}))?$/i.exec(text.trim());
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

function readSentinel(env: Env): RedisSettings['sentinel'] {
  if (!env.REDIS_SENTINEL_MASTER) {
    refuseWithout('REDIS_SENTINEL_MASTER', SENTINEL_SETTINGS, env);
    return undefined;
  }
  return {
    master: env.REDIS_SENTINEL_MASTER,
    username: env.REDIS_SENTINEL_USERNAME || undefined,
    password: env.REDIS_SENTINEL_PASSWORD || undefined,
  };
}

function readTls(env: Env): RedisSettings['tls'] {
  if (!env.REDIS_TLS_KEY_FILE) refuseWithout('REDIS_TLS_KEY_FILE', ['REDIS_TLS_CERT_FILE'], env);
  if (!env.REDIS_TLS_CERT_FILE) refuseWithout('REDIS_TLS_CERT_FILE', ['REDIS_TLS_KEY_FILE'], env);
  const [ca, cert, key] = TLS_SETTINGS.map((name) => {
    const path = env[name];
    return path ? readPem(name, path) : undefined;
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

import { type Command, Option } from 'commander';
import { type Client, createClient, FeaturesDocument, TallgrassError } from '../client/index.ts';
import { UsageError } from '../kernel/errors.ts';
import { plain } from '../terminal/text.ts';
import { readToken, tokenFile, writeToken } from './tokens.ts';

const PROBE_MS = 4000;
/** Long enough to upload the largest goal file. */
const REQUEST_MS = 60_000;
/** Longer than the 10 s window of the rate limits, which a piped game can use up at once. */
const RETRY_MS = 12_000;

export interface ConnectionOptions {
  url: string;
  token?: string;
}

export interface Connection {
  url: string;
  /** It has the token from `--token`, or else the remembered one, or none. */
  client: Client;
  /** Whether the server has the feature of that name. */
  has(feature: string): boolean;
  /** Keeps a token for later commands to this server. */
  remember(token: string): void;
}

export function addConnectionOptions(command: Command): Command {
  const url = new Option('--url <url>', "the server's address").env('TALLGRASS_URL');
  const token = new Option('--token <token>', 'a session token, instead of the remembered one');
  return command.addOption(url.default('http://127.0.0.1:4000')).addOption(token.env('TALLGRASS_TOKEN'));
}

function serverUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError(`--url must be an address such as http://127.0.0.1:4000, not "${text}".`);
  }
  return url.origin + url.pathname.replace(/(\/graphql)?\/*$/, '');
}

export function hasToken(options: ConnectionOptions): boolean {
  return Boolean(options.token || readToken(tokenFile(serverUrl(options.url))));
}

function explain({ code, message }: TallgrassError, url: string, isSignedIn: boolean): string {
  if (code === 'NETWORK_ERROR') {
    return `No server answers at ${url}. Start one with "tallgrass serve", or name another with --url.`;
  }
  if (code === 'BAD_RESPONSE') return `What answers at ${url} is not a Tallgrass server. Check --url.`;
  if (code !== 'UNAUTHENTICATED') return plain(message);
  const problem = isSignedIn ? `${url} does not accept the token` : `You are not signed in at ${url}`;
  return `${problem}. Sign in with "tallgrass play", or pass --token.`;
}

/** As after `| head`. */
function endWithReader(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
}

/** Fails soon where nothing answers. Undefined for a server too old to say, which has every built-in feature. */
async function featuresAt(url: string, patient: Client): Promise<string[] | undefined> {
  try {
    const { serverInfo } = await createClient({ url, timeoutMs: PROBE_MS, retryForMs: 0 })
      .request(FeaturesDocument)
      .catch((error: TallgrassError) => {
        if (error.code !== 'RATE_LIMITED') throw error;
        return patient.request(FeaturesDocument);
      });
    return serverInfo.features;
  } catch (error) {
    if (error instanceof TallgrassError && error.code === 'GRAPHQL_VALIDATION_FAILED') return undefined;
    throw error;
  }
}

/**
 * Runs `work` against a server that answers and has the feature `needed`. A `TallgrassError` that it lets out
 * becomes one plain line.
 */
export async function withServer<T>(
  options: ConnectionOptions,
  needed: string,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  process.stdout.on('error', endWithReader);
  const url = serverUrl(options.url);
  const file = tokenFile(url);
  const token = (options.token || readToken(file))?.trim();
  if (token && /[^!-~]/.test(token)) {
    throw new UsageError(`${options.token ? '--token' : file} must hold a session token and nothing else.`);
  }
  const client = createClient({ url, token, timeoutMs: REQUEST_MS, retryForMs: RETRY_MS });
  try {
    const features = await featuresAt(url, client);
    const has = (feature: string): boolean => features?.includes(feature) ?? true;
    if (!has(needed)) {
      throw new UsageError(`This command needs the feature "${needed}", which the server at ${url} lacks.`);
    }
    return await work({ url, client, has, remember: (next) => writeToken(file, next) });
  } catch (error) {
    throw error instanceof TallgrassError ? new UsageError(explain(error, url, !!client.token)) : error;
  } finally {
    client.close();
  }
}

import type { z } from 'zod';
import type { Login, SignUp } from '../../engine/game.ts';
import { UsageError } from '../../kernel/errors.ts';
import { type Env, oneOf, readGiven, text } from '../../kernel/settings.ts';

/** Who runs a world, and who may enter it. */
export interface AccessOptions {
  /** Opens the admin API and `/admin`. At least 16 characters: make it at random. Default: none, so both are off. */
  adminKey?: string;
  /** Who may become a player: anyone, only those whom your own login knows, or nobody. Default: `open`. */
  signUp?: SignUp;
  /** Where your login publishes its keys. It needs `authIssuer` and `authAudience`. Default: none. */
  authJwksUrl?: string;
  /** The `iss` of its tokens, to the letter. Default: none. */
  authIssuer?: string;
  /** The `aud` that they must have. Default: none. */
  authAudience?: string;
  /** The web app's public client at your login, whose ID tokens are taken too. Default: none. */
  authClientId?: string;
}

export interface AccessSettings {
  adminKey: string | undefined;
  signUp: SignUp;
  login: Login | undefined;
}

const MIN_KEY_LENGTH = 16;

const shape = {
  adminKey: text,
  signUp: oneOf(['open', 'external', 'closed'], 'open'),
  authJwksUrl: text,
  authIssuer: text,
  authAudience: text,
  authClientId: text,
} satisfies Record<keyof AccessOptions, z.ZodType>;

export const accessKeys: string[] = Object.keys(shape);

function checkAdminKey(given: string | undefined, name: string): string | undefined {
  // A file of secrets ends in a line break.
  const key = given?.trim();
  if (key === undefined || (key.length >= MIN_KEY_LENGTH && /^[!-~]+$/.test(key))) return key;
  throw new UsageError(
    `${name} must have at least ${MIN_KEY_LENGTH} characters, all ASCII and none a space. Make one with "openssl rand -hex 24".`,
  );
}

function checkUrl(url: string, name: string): void {
  if (/^https?:\/\/[\w.:[\]-]+(\/|$)/.test(url) && URL.canParse(url)) return;
  throw new UsageError(
    `${name} must be a URL that starts with https:// or http://, not ${JSON.stringify(url)}.`,
  );
}

export function readAccessSettings(env: Env | undefined, options: AccessOptions): AccessSettings {
  const { values, nameOf } = readGiven<z.output<z.ZodObject<typeof shape>>>(shape, options, env);
  const { signUp } = values;
  const adminKey = checkAdminKey(values.adminKey, nameOf('adminKey'));
  const needed = ['authJwksUrl', 'authIssuer', 'authAudience'] as const;
  const [jwksUrl, issuer, audience, clientId] = [...needed, 'authClientId' as const].map(
    (key) => values[key]?.trim() || undefined,
  );
  if (jwksUrl && issuer && audience) {
    checkUrl(jwksUrl, nameOf('authJwksUrl'));
    if (clientId) checkUrl(issuer, nameOf('authIssuer'));
    return { adminKey, signUp, login: { jwksUrl, issuer, audience, clientId } };
  }
  if (!(jwksUrl || issuer || audience || clientId || signUp === 'external'))
    return { adminKey, signUp, login: undefined };
  const missing = needed.filter((key) => !values[key]?.trim()).map(nameOf);
  const what = signUp === 'external' ? `${nameOf('signUp')} is external, so your login` : 'Your login';
  throw new UsageError(`${what} needs ${missing.join(', ')} too.`);
}

import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { ApiError, type Login, SECOND } from '../../kit/index.ts';
import { wrongCredentials } from './refusals.ts';

/** An unknown key makes a node ask again, but no sooner than this: so soon a rotation holds, and no flood gets through. */
const ASK_AGAIN_MS = SECOND;

const keysOf = new WeakMap<Login, JWTVerifyGetKey>();

function remoteKeys({ jwksUrl }: Login): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(jwksUrl), { cooldownDuration: ASK_AGAIN_MS });
  const tokensFaults = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];
  return (header, token) =>
    keys(header, token).catch((cause: unknown) => {
      if (tokensFaults.some((fault) => cause instanceof fault)) throw cause;
      throw new ApiError('UNAVAILABLE', "The login's keys could not be read. Try again soon.", {}, cause);
    });
}

function problemWith(error: errors.JOSEError): string {
  if (error instanceof errors.JWTExpired) return 'has expired';
  if (error instanceof errors.JWTClaimValidationFailed)
    return error.reason === 'missing'
      ? `has no "${error.claim}"`
      : `has an "${error.claim}" that this server does not take`;
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid) return 'is not a signed JWT';
  return "is not signed with a key of this world's login";
}

/** The claims of a token that the operator's login has signed for this server. Refuses any other. */
export async function claimsOf(login: Login, token: string): Promise<JWTPayload & { sub: string }> {
  const keys = keysOf.get(login) ?? remoteKeys(login);
  keysOf.set(login, keys);
  const { issuer, audience, clientId = audience } = login;
  const refusal = (problem: string): Error => wrongCredentials(`The token ${problem}.`, 'token');
  const { payload } = await jwtVerify(token.trim(), keys, {
    issuer,
    audience: [audience, clientId],
    requiredClaims: ['exp', 'sub'],
  }).catch((error: unknown) => {
    throw error instanceof errors.JOSEError ? refusal(problemWith(error)) : error;
  });
  const { sub } = payload;
  if (typeof sub !== 'string' || sub === '') throw refusal('has no "sub"');
  return { ...payload, sub };
}

// Signing in by the operator's own login: OpenID's authorization code flow, with PKCE.

import { type Signal, signal } from '@preact/signals';
import type { AuthorizationServer } from 'oauth4webapi';
import { SignInWithTokenDocument } from '../../client/index.ts';
import { guided, WHOEVER_IS_NEW } from '../guide/guided.ts';
import { send } from '../state/actions.ts';
import { messageOf } from '../state/messages.ts';
import { token } from '../state/player.ts';
import { welcomedWith } from '../state/route.ts';
import { server } from '../state/server.ts';
import { inOwnZone } from './own-zone.ts';

/** What the page must remember while the player is at the login. */
interface Errand {
  verifier: string;
  state: string;
  nonce: string;
  hash: string;
  /** The guild that the welcome screen said that they would join. */
  invitation?: string;
}

const ERRAND = 'tallgrass.login';
const REDIRECT_URI = `${location.origin}/`;

/** Why the last return from the login signed nobody in. */
export const loginProblem: Signal<string | undefined> = signal(undefined);

export function offersLogin(): boolean {
  return !!server.value.info?.login?.clientId;
}

/** The library is fetched only by those who use it. */
async function meetLogin(): Promise<{
  oauth: typeof import('oauth4webapi');
  provider: AuthorizationServer;
  client: { client_id: string };
  options: object;
}> {
  const oauth = await import('oauth4webapi');
  const { issuer = '', clientId } = server.value.info?.login ?? {};
  const url = new URL(issuer);
  const options = { [oauth.allowInsecureRequests]: url.protocol === 'http:' };
  const answer = await oauth.discoveryRequest(url, options).catch(() => {
    throw new Error('The login did not answer. Try again in a moment.');
  });
  const provider = await oauth.processDiscoveryResponse(url, answer);
  return { oauth, provider, client: { client_id: clientId ?? '' }, options };
}

export async function beginLogin(): Promise<void> {
  if (!isSecureContext) throw new Error('Signing in this way needs the game to be served over HTTPS.');
  const { oauth, provider, client } = await meetLogin();
  const errand: Errand = {
    verifier: oauth.generateRandomCodeVerifier(),
    state: oauth.generateRandomState(),
    nonce: oauth.generateRandomNonce(),
    hash: location.hash,
    invitation: welcomedWith.code,
  };
  sessionStorage.setItem(ERRAND, JSON.stringify(errand));
  const target = new URL(provider.authorization_endpoint ?? '');
  const query = {
    ...client,
    redirect_uri: REDIRECT_URI,
    response_type: 'code',
    scope: 'openid profile',
    state: errand.state,
    nonce: errand.nonce,
    code_challenge: await oauth.calculatePKCECodeChallenge(errand.verifier),
    code_challenge_method: 'S256',
  };
  for (const [name, value] of Object.entries(query)) target.searchParams.set(name, value);
  location.assign(target);
}

async function redeem(answer: URLSearchParams, { verifier, state, nonce }: Errand): Promise<string> {
  const { oauth, provider, client, options } = await meetLogin();
  const code = oauth.validateAuthResponse(provider, client, answer, state);
  const response = await oauth.authorizationCodeGrantRequest(
    provider,
    client,
    oauth.None(),
    code,
    REDIRECT_URI,
    verifier,
    options,
  );
  const tokens = await oauth.processAuthorizationCodeResponse(provider, client, response, {
    expectedNonce: nonce,
  });
  const variables = { token: tokens.id_token ?? '' };
  return (await inOwnZone((timeZone) => send(SignInWithTokenDocument, { ...variables, timeZone }))).token;
}

/** Completes a sign-in, if the page was opened by the login's answer. It never rejects. */
export async function finishLogin(): Promise<void> {
  const answer = new URLSearchParams(location.search);
  if (!answer.has('state') || !offersLogin()) return;
  try {
    const errand: Errand | null = JSON.parse(sessionStorage.getItem(ERRAND) ?? 'null');
    sessionStorage.removeItem(ERRAND);
    // The code is not to stay in the history.
    history.replaceState(null, '', '/');
    if (!errand) throw new Error('That sign-in did not begin in this tab. Try again.');
    if (errand.hash) location.replace(errand.hash);
    if (answer.has('error')) throw new Error('The login did not let you in.');
    const redeemed = await redeem(answer, errand);
    welcomedWith.code = errand.invitation;
    token.value = redeemed;
    guided.value ??= WHOEVER_IS_NEW;
  } catch (error) {
    loginProblem.value = messageOf(error);
  }
}

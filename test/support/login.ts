import { createHash, generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { importJWK, SignJWT } from 'jose';
import Provider from 'oidc-provider';
import { freePort } from './ports.ts';

const CLIENT_ID = 'tallgrass-web';

const newKey = () => ({
  ...generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' }),
  kid: randomUUID(),
});

/** A real OpenID provider on loopback. Whoever comes is signed in as `person`, with no page of its own. */
export class Login {
  issuer = '';
  /** Where it sends players back to. Call `rotate` after changing it. */
  game = 'http://127.0.0.1:1';
  person: { sub: string; [claim: string]: unknown } | undefined = { sub: 'someone' };
  isDown = false;
  keysAsked = 0;
  #key = newKey();
  #provider;
  #server = createServer((request, response) => void this.#serve(request, response));

  get env() {
    return {
      AUTH_JWKS_URL: `${this.issuer}/jwks`,
      AUTH_ISSUER: this.issuer,
      AUTH_AUDIENCE: 'tallgrass',
      AUTH_CLIENT_ID: CLIENT_ID,
    };
  }

  async start() {
    const port = await freePort();
    this.issuer = `http://127.0.0.1:${port}`;
    this.rotate();
    await once(this.#server.listen(port, '127.0.0.1'), 'listening');
    return this;
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  /** Signs with a new key, and withdraws the old one. */
  rotate() {
    this.#key = newKey();
    const client = (client_id) => ({
      client_id,
      token_endpoint_auth_method: 'none',
      redirect_uris: [`${this.game}/`],
    });
    this.#provider = new Provider(this.issuer, {
      clients: [CLIENT_ID, 'another-app'].map(client),
      jwks: { keys: [this.#key] },
      cookies: { keys: ['for tests'] },
      claims: { profile: ['name', 'given_name'] },
      conformIdTokenClaims: false,
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      clientBasedCORS: (_, origin) => origin === this.game,
      findAccount: (_, accountId) => ({ accountId, claims: () => this.person }),
    });
  }

  /** An ID token, by the authorization code flow with PKCE. */
  async idToken(person, client_id = CLIENT_ID) {
    this.person = person;
    const code_verifier = randomUUID() + randomUUID();
    const common = { client_id, redirect_uri: `${this.game}/` };
    const code_challenge = createHash('sha256').update(code_verifier).digest('base64url');
    const query = {
      ...common,
      response_type: 'code',
      scope: 'openid profile',
      code_challenge,
      code_challenge_method: 'S256',
    };
    let url = new URL(`${this.issuer}/auth?${new URLSearchParams(query)}`);
    const cookies: string[] = [];
    while (url.origin === this.issuer) {
      const { headers } = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
      cookies.unshift(...headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
      url = new URL(headers.get('location') ?? 'about:blank', url);
    }
    const body = new URLSearchParams({
      ...common,
      grant_type: 'authorization_code',
      code: url.searchParams.get('code'),
      code_verifier,
    });
    return (await (await fetch(`${this.issuer}/token`, { method: 'POST', body })).json()).id_token as string;
  }

  /** With its own key, for claims that it would not give. */
  async sign(claims) {
    return new SignJWT({
      iss: this.issuer,
      aud: 'tallgrass',
      sub: 'someone',
      exp: Date.now() / 1000 + 60,
      ...claims,
    })
      .setProtectedHeader({ alg: 'RS256', kid: this.#key.kid })
      .sign(await importJWK(this.#key, 'RS256'));
  }

  async #serve(request, response) {
    if (request.url === '/jwks') this.keysAsked++;
    if (this.isDown) return response.writeHead(503).end();
    const provider = this.#provider;
    if (!request.url.startsWith('/interaction/')) return provider.callback()(request, response);
    if (!this.person) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: this.person.sub, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    await provider.interactionFinished(request, response, {
      login: { accountId: this.person.sub },
      consent: { grantId: await grant.save() },
    });
  }
}

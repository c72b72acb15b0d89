import { isIP } from 'node:net';
import { type ConnectionOptions, checkServerIdentity } from 'node:tls';
import type { RedisSettings } from '../settings.ts';

/** For a connection to `host`, whether the URL names it or a sentinel or a cluster announces it. */
export function tlsOptions({ tls, addresses }: RedisSettings, host: string): ConnectionOptions | undefined {
  if (!tls) return undefined;
  const configured = addresses.map((address) => address.host);
  return {
    ...tls,
    servername: nameToSend(host, configured),
    // Sentinels and clusters announce bare addresses, so a certificate for a host in the URL is good too.
    checkServerIdentity: (_, certificate) =>
      configured.some((name) => !checkServerIdentity(name, certificate))
        ? undefined
        : checkServerIdentity(host, certificate),
  };
}

/**
 * Hosted services route by the name in the handshake, which Node leaves out unless it is told. It may be
 * neither an address nor end in a dot, so a node that is announced by address goes by the name in the URL.
 */
function nameToSend(host: string, configured: string[]): string | undefined {
  const candidates = configured.includes(host) ? [host] : [host, ...configured];
  return candidates.find((name) => !isIP(name))?.replace(/\.$/, '');
}

/** By its words, since ioredis passes on only those. OpenSSL's own errors name their "routines". */
export function isTlsFailure(message: string): boolean {
  return /certificate| routines:|TLS connection/i.test(message);
}

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { connect, createServer, type TLSSocket } from 'node:tls';
import { programs } from './programs.ts';

export type Certificate = ReturnType<typeof certificateIn>;

/** Self-signed, for names such as `DNS:localhost,IP:127.0.0.1`. It serves as a client's certificate too. */
export function certificateIn(folder: string, names: string) {
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1'.split(' ');
  const subject = ['-subj', `/CN=${names.replace(/\W/g, '')}`, '-addext', `subjectAltName=${names}`];
  execFileSync(programs.openssl, [...request, ...subject, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  return {
    pem: { cert: readFileSync(cert), key: readFileSync(key) },
    env: { REDIS_TLS_CA_FILE: cert, REDIS_TLS_CERT_FILE: cert, REDIS_TLS_KEY_FILE: key },
    args: ['--tls-cert-file', cert, '--tls-key-file', key, '--tls-ca-cert-file', cert],
  };
}

/** Stands before a Redis's TLS port as a hosted service does: it cuts a connection that names no server. */
export async function startGateway(targetPort: number, { pem }: Certificate, { demandsName = true } = {}) {
  /** The server name of each connection so far, or false for none. */
  const names: (string | false)[] = [];
  const sockets = new Set<TLSSocket>();
  const listener = createServer(pem, (client) => {
    names.push(client.servername);
    if (demandsName && !client.servername) return client.destroy();
    const redis = connect({ host: '127.0.0.1', port: targetPort, ...pem, rejectUnauthorized: false });
    for (const [from, to] of [
      [client, redis],
      [redis, client],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => to.destroy());
      from.setNoDelay().pipe(to);
    }
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    port: (listener.address() as AddressInfo).port,
    names,
    /** Cuts its connections, and shows another certificate from now on. */
    present(other: Certificate) {
      listener.setSecureContext(other.pem);
      cut();
    },
    async stop() {
      listener.close();
      cut();
    },
  };
}

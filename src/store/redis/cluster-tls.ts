import type { Cluster, Redis } from 'ioredis';
import type { Logger } from '../../kernel/log.ts';
import { nodeOf } from './address.ts';
import { isTlsFailure } from './tls.ts';

/** The nodes of a cluster with which TLS fails. ioredis tries on and on, and tells a caller nothing of why. */
export class ClusterTls {
  /** Once this resolves, there is no point in waiting for the cluster to get ready. */
  readonly everyMasterFailed: Promise<Error>;
  readonly #reasons = new Map<string, string>();

  constructor(cluster: Cluster, log: Logger) {
    cluster.on('+node', (redis: Redis) => {
      redis.once('ready', () => this.#reasons.delete(nodeOf(redis.options)));
    });
    this.everyMasterFailed = new Promise((resolve) => {
      cluster.on('node error', ({ message }: Error, node: string) => {
        if (this.#reasons.has(node) || !isTlsFailure(message)) return;
        const reason = `node ${node}: ${message}`;
        this.#reasons.set(node, reason);
        log.warn({ reason }, 'TLS fails with a node of the Redis cluster.');
        const { slots } = cluster;
        if (slots.length > 0 && slots.every(([master = '']) => this.#reasons.has(master)))
          resolve(new Error(reason));
      });
    });
  }

  get failure(): Error | undefined {
    const [reason] = this.#reasons.values();
    return reason === undefined ? undefined : new Error(reason);
  }
}

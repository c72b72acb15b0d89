import { type Redis, type RedisOptions, SentinelConnector } from 'ioredis';
import type { Address, RedisSettings } from '../settings.ts';
import { describeAddress } from './address.ts';
import { tlsOptions } from './tls.ts';

/** The methods of ioredis's connector that its types keep private. */
interface Internals {
  connectToSentinel(sentinel: Address, options?: RedisOptions): Redis;
  resolve(sentinel: Address, ...rest: unknown[]): Promise<unknown>;
}

/**
 * ioredis's own connector gives all sentinels the same TLS options, and so one server name, and whatever
 * breaks a connection to one, it reports only that the connection closed.
 */
export function sentinelConnector(settings: RedisSettings): RedisOptions['Connector'] {
  class Connector extends (SentinelConnector as unknown as new () => Internals) {
    readonly #failures = new WeakMap<Address, Error>();

    override connectToSentinel(sentinel: Address, options?: RedisOptions): Redis {
      this.#failures.delete(sentinel);
      return super
        .connectToSentinel(sentinel, { ...options, tls: tlsOptions(settings, sentinel.host) })
        .once('error', (error) => this.#failures.set(sentinel, error));
    }

    override resolve(sentinel: Address, ...rest: unknown[]): Promise<unknown> {
      return super.resolve(sentinel, ...rest).catch((error: Error) => {
        throw new Error(`${describeAddress(sentinel)}: ${(this.#failures.get(sentinel) ?? error).message}`);
      });
    }
  }
  return Connector as unknown as RedisOptions['Connector'];
}

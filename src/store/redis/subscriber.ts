import { Cluster, type Redis } from 'ioredis';
import type { Logger } from '../../kernel/log.ts';
import { Audience } from '../audience.ts';
import type { RedisSettings } from '../settings.ts';
import type { Listener } from '../store.ts';
import { addressOfNode, nodeOf } from './address.ts';
import { type Client, masterOf, retryDelay, singleUseClient } from './clients.ts';
import { isTlsFailure } from './tls.ts';

/** A topic: one channel, or for a broadcast one in each partition. */
interface Subscription {
  audience: Audience;
  channels: Channel[];
}

interface Channel {
  name: string;
  subscription: Subscription;
  line?: Line;
  confirmed: boolean;
}

/** The pub/sub connection to one master. */
interface Line {
  master: string;
  redis: Redis;
  channels: Map<string, Channel>;
}

/**
 * Sharded pub/sub for every topology. Whatever goes wrong with a line (it closes, falls silent, or
 * loses a slot), it is dropped and its channels are placed afresh. So there is one way to recover, and
 * it always ends in `connected()`, which ioredis's own resubscribing does not report by channel.
 */
export class Subscriber {
  readonly #client: Client;
  readonly #settings: RedisSettings;
  readonly #log: Logger;
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #lines = new Map<string, Line>();
  readonly #unplaced = new Set<Channel>();
  #retry: NodeJS.Timeout | undefined;
  #failures = 0;
  #closed = false;

  constructor(client: Client, settings: RedisSettings, log: Logger) {
    this.#client = client;
    this.#settings = settings;
    this.#log = log;
    // A master that was replaced may go on answering, and never hear another message.
    if (client instanceof Cluster) client.on('refresh', () => this.#dropDeposed(client));
    else client.on('ready', () => this.#dropAll());
  }

  subscribe(names: readonly string[], listener: Listener): () => void {
    const id = names[0] as string;
    const subscription = this.#subscriptions.get(id) ?? this.#open(id, names);
    return subscription.audience.join(listener, () => {
      this.#subscriptions.delete(id);
      for (const channel of subscription.channels) this.#release(channel);
    });
  }

  close(): void {
    this.#closed = true;
    this.#dropAll();
    clearTimeout(this.#retry);
  }

  #open(id: string, names: readonly string[]): Subscription {
    const subscription: Subscription = { audience: new Audience(this.#log), channels: [] };
    subscription.channels = names.map((name) => ({ name, subscription, confirmed: false }));
    this.#subscriptions.set(id, subscription);
    for (const channel of subscription.channels) {
      if (this.#retry) this.#unplaced.add(channel);
      else this.#place(channel);
    }
    return subscription;
  }

  #place(channel: Channel): void {
    if (this.#closed) return;
    const master = masterOf(this.#client, channel.name);
    if (master === undefined) {
      this.#placeLater(channel);
      return;
    }
    const line = this.#lines.get(master) ?? this.#dial(master);
    channel.line = line;
    line.channels.set(channel.name, channel);
    line.redis.ssubscribe(channel.name).then(
      () => {
        if (channel.line !== line) return;
        this.#failures = 0;
        channel.confirmed = true;
        const { audience, channels } = channel.subscription;
        if (channels.every(({ confirmed }) => confirmed)) audience.connected();
      },
      (error) => this.#drop(line, error),
    );
  }

  #release(channel: Channel): void {
    const { line, name } = channel;
    this.#unplaced.delete(channel);
    channel.line = undefined;
    line?.channels.delete(name);
    line?.redis.sunsubscribe(name).catch((error) => this.#drop(line, error));
  }

  #dial(master: string): Line {
    const redis = singleUseClient(this.#settings, master ? addressOfNode(master) : undefined);
    const line: Line = { master, redis, channels: new Map() };
    redis.on('smessage', (name: string, message: string) => {
      line.channels.get(name)?.subscription.audience.deliver(message);
    });
    redis.on('error', (error) => this.#drop(line, error));
    for (const event of ['end', 'moved']) redis.on(event, () => this.#drop(line));
    this.#lines.set(master, line);
    return line;
  }

  #drop(line: Line, error?: Error): void {
    if (this.#lines.get(line.master) !== line) return;
    if (error) {
      // A certificate that has expired stops new connections only, so nothing else may report it.
      const level = this.#failures === 0 && isTlsFailure(error.message) ? 'warn' : 'debug';
      this.#log[level]({ reason: error.message }, 'Redis pub/sub connection error.');
    }
    this.#lines.delete(line.master);
    line.redis.disconnect();
    for (const channel of line.channels.values()) {
      channel.line = undefined;
      channel.confirmed = false;
      channel.subscription.audience.interrupted();
      this.#placeLater(channel);
    }
    line.channels.clear();
  }

  #dropAll(): void {
    for (const line of this.#lines.values()) this.#drop(line);
  }

  #dropDeposed(cluster: Cluster): void {
    const masters = cluster.nodes('master').map(({ options }) => nodeOf(options));
    for (const line of this.#lines.values()) if (!masters.includes(line.master)) this.#drop(line);
  }

  #placeLater(channel: Channel): void {
    this.#unplaced.add(channel);
    if (this.#retry || this.#closed) return;
    if (this.#client instanceof Cluster && this.#client.status === 'ready') this.#client.refreshSlotsCache();
    this.#retry = setTimeout(
      () => {
        this.#retry = undefined;
        const waiting = [...this.#unplaced];
        this.#unplaced.clear();
        for (const next of waiting) this.#place(next);
      },
      retryDelay(++this.#failures),
    );
  }
}

import { onTestFinished } from 'vitest';
import { type ClientOptions, createClient } from '../../src/client/index.ts';
import { startProxy } from '../support/tcp-proxy.ts';

/** A faulty network in front of a server, for the length of one test. */
export async function behindProxy({ url }) {
  const proxy = await startProxy(Number(new URL(url).port));
  onTestFinished(() => proxy.stop());
  return { ...proxy, url: `http://127.0.0.1:${proxy.port}` };
}

export function clientFor(options: ClientOptions) {
  const client = createClient(options);
  onTestFinished(() => client.close());
  return client;
}

/** The next `count` results, leaving the subscription open. */
export async function take<T>(results: AsyncIterator<T>, count: number) {
  const taken: T[] = [];
  while (taken.length < count) taken.push((await results.next()).value);
  return taken;
}

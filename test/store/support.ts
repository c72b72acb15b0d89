import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { UsageError } from '../../src/kernel/errors.ts';
import { openStore } from '../../src/store/open.ts';
import { readStoreSettings } from '../../src/store/settings.ts';
import type { Commit, Store, Topic, Write } from '../../src/store/store.ts';

export type Env = Record<string, string>;

export const silent = { debug() {}, info() {}, warn() {}, error() {} };
export const UNAVAILABLE = { extensions: { code: 'UNAVAILABLE' } };
export const HOUR = 3_600_000;

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The rules that docs/storage.md gives for a user with no more rights than it needs. */
export function documentedRules() {
  const page = readFileSync(new URL('../../docs/storage.md', import.meta.url), 'utf8');
  return (/^ACL SETUSER game on >PASSWORD (.*)$/m.exec(page) as string[])[1].split(' ');
}

/** Stops a server or a proxy when the test ends. */
export async function forThisTest<T extends { stop(): Promise<void> }>(starting: Promise<T>) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

/** A store that closes when the test ends. */
export async function open(env: Env, log = silent) {
  const store = await openStore(readStoreSettings(env), log);
  onTestFinished(() => store.close());
  return store;
}

export function commitOf(aggregate: string, writes: Write[], rest: Partial<Commit> = {}): Commit {
  const version = randomUUID();
  return {
    aggregate,
    expected: null,
    version,
    receipt: { key: version, value: '', ttlMs: HOUR },
    writes,
    ...rest,
  };
}

/** Commits on top of whatever is stored. */
export async function write(store: Store, aggregate: string, writes: Write[], rest: Partial<Commit> = {}) {
  const { version } = await store.read(aggregate, { parts: [] });
  const result = await store.commit(commitOf(aggregate, writes, { expected: version, ...rest }));
  expect(result).toEqual({ status: 'committed' });
}

export const part = (name: string, value: string | null): Write => ({ op: 'part', name, value });
export const put = (collection: string, key: string, value: string): Write => ({
  op: 'put',
  collection,
  key,
  value,
});
export const publish = (name: string, message: string, broadcast = false): Write => ({
  op: 'publish',
  name,
  message,
  broadcast,
});

export async function itemsOf(store: Store, aggregate: string, collection: string) {
  const { selected } = await store.read(aggregate, {
    selects: [{ op: 'range', collection, limit: 1_000_000 }],
  });
  return selected[0] as [string, string][];
}

/** Subscribes, and resolves once messages flow. */
export async function listen(store: Store, topic: Topic) {
  const heard = { messages: [] as string[], connections: 0, stop() {} };
  await new Promise<void>((resolve) => {
    heard.stop = store.subscribe(topic, {
      message: (message) => heard.messages.push(message),
      connected() {
        heard.connections++;
        resolve();
      },
    });
  });
  return heard;
}

/** The one line with which a store refuses to open. */
export async function refusalOf(env: Env) {
  const error = await open(env).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).not.toContain('\n');
  return error.message;
}

/** Commits, reads and hears a message: all that a connection is for. */
export async function expectWorking(store: Store) {
  const aggregate = randomUUID();
  const heard = await listen(store, { aggregate, name: 't' });
  await write(store, aggregate, [publish('t', 'hello')]);
  await expect.poll(() => heard.messages).toEqual(['hello']);
  heard.stop();
}

export const recovery = (store: Store) =>
  expect.poll(() => store.ping().then(() => 'up'), { timeout: 40_000 }).toBe('up');

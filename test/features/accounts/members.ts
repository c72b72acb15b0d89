import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { vi } from 'vitest';
import { CreateReadTokenDocument, RegisterDocument, SignInDocument } from '../../../src/client/generated.ts';
import { unavailable } from '../../../src/kernel/errors.ts';
import type { Commit } from '../../../src/store/store.ts';
import { Api, ok } from '../../support/api.ts';
import type { World } from '../../support/world.ts';

export const password = 'correct horse battery';

export const newCredentials = () => ({ username: `user-${randomUUID()}`, password });

/** A registered player. */
export async function newMember(world: World, name = 'Member') {
  const player = await world.newPlayer({ name });
  const credentials = newCredentials();
  ok(await player.get(RegisterDocument, credentials));
  return { player, credentials };
}

const holderOf = (url, { token, session }) =>
  Object.assign(new Api(url, token), { sessionId: session.id as string });

export async function signIn(api: Api, credentials) {
  return holderOf(api.url, ok(await api.get(SignInDocument, credentials)));
}

export async function newReader(player: Api, label = 'Dashboard') {
  return holderOf(player.url, ok(await player.get(CreateReadTokenDocument, { label })));
}

export const setsPart = (name: string) => (commit: Commit) =>
  commit.writes.some((write) => write.op === 'part' && write.name === name);

/** Stops the first node's next commit that matches just short of the store, until `release`. */
export function holdCommit(world: World, matches: (commit: Commit) => boolean) {
  const { store } = world.game;
  const commit = store.commit.bind(store);
  let release = () => {};
  const reached = new Promise<void>((arrive) => {
    const spy = vi.spyOn(store, 'commit').mockImplementation(async (request) => {
      if (matches(request)) {
        spy.mockRestore();
        await new Promise<void>((resolve) => {
          release = resolve;
          arrive();
        });
      }
      return commit(request);
    });
  });
  return { reached, release: () => release() };
}

/** Cuts the work short at the next commit that matches, before or after the store applies it, as a crash would. */
export function crashAt(world: World, matches: (commit: Commit) => boolean, when: string) {
  const { store } = world.game;
  const commit = store.commit.bind(store);
  return new Promise<void>((crashed) => {
    const spy = vi.spyOn(store, 'commit').mockImplementation(async (request) => {
      if (!matches(request)) return commit(request);
      spy.mockRestore();
      if (when === 'after') await commit(request);
      crashed();
      throw unavailable();
    });
  });
}

/** Every key of the world's Redis, with all that it holds as text. */
export async function redisContents(world: World) {
  const redis = new Redis(world.env.REDIS_URL);
  const readers = {
    none: async () => '',
    string: (key) => redis.get(key),
    hash: (key) => redis.hgetall(key),
    zset: (key) => redis.zrange(key, '0', '-1'),
  };
  try {
    const read = async (key) => `${key} ${JSON.stringify(await readers[await redis.type(key)](key))}`;
    return await Promise.all((await redis.keys('*')).map(read));
  } finally {
    redis.disconnect();
  }
}

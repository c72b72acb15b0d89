import type { Logger } from '../kernel/log.ts';
import type { Archive, ArchiveReader } from './archive.ts';
import type { StoreSettings } from './settings.ts';
import type { Store } from './store.ts';

/** Loads only the store in use, so that a server on Redis never needs lmdb's native code. */
export async function openStore(settings: StoreSettings, log: Logger): Promise<Store> {
  return settings.kind === 'redis'
    ? (await import('./redis/store.ts')).openRedisStore(settings, log)
    : (await import('./embedded/store.ts')).openEmbeddedStore(settings, log);
}

/** It works beside a running server. */
export async function readArchive(settings: StoreSettings): Promise<ArchiveReader> {
  return settings.kind === 'redis'
    ? (await import('./redis/archive.ts')).openRedisArchive(settings)
    : (await import('./embedded/archive.ts')).readEmbeddedArchive(settings.directory);
}

export async function openArchive(settings: StoreSettings): Promise<Archive> {
  return settings.kind === 'redis'
    ? (await import('./redis/archive.ts')).openRedisArchive(settings)
    : (await import('./embedded/archive.ts')).openEmbeddedArchive(settings.directory);
}

import { randomBytes } from 'node:crypto';
import { open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { UsageError } from '../../kernel/errors.ts';
import { type Archive, rowsIn, type Saved } from '../archive.ts';
import { rootCause } from '../cause.ts';
import { halfRestored, noWorld } from '../format.ts';
import { openArchive } from '../open.ts';
import type { StoreSettings } from '../settings.ts';
import { backupText, looksLikeBackup } from './file.ts';
import type { Outcome, Progress } from './progress.ts';

/** Writes the whole world to `path`, which changes only once all of it is on disk. */
export async function backUp(
  settings: StoreSettings,
  path: string,
  progress: Progress,
  signal?: AbortSignal,
): Promise<Outcome> {
  const archive = await openArchive(settings, 'read');
  const partial = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await refuseToReplace(path);
    const state = await archive.state();
    if (state === 'new') throw noWorld(archive.description);
    if (state === 'restoring') throw halfRestored(archive.description);

    let aggregates = 0;
    const world = liveWorld(archive, () => progress('Saving', ++aggregates));
    // It holds password hashes and players' private text.
    const save = (zipped: AsyncIterable<Buffer>) => writeFile(partial, zipped, { flag: 'wx', mode: 0o600 });
    await pipeline(backupText(world), createGzip(), save, { signal });
    await sync(partial, 'r+');
    await rename(partial, path);
    // Not every system can sync a folder.
    await sync(dirname(path), 'r').catch(() => {});
    return { aggregates, store: archive.description };
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (error instanceof UsageError) throw error;
    const reason = signal?.aborted ? 'interrupted' : rootCause(error).message.replace(partial, path);
    throw new UsageError(
      `The backup failed (${reason}), and ${path} is as it was. Put that right and try again.`,
    );
  } finally {
    await archive.close();
  }
}

/** Leaves out expired receipts, which stores remove lazily, and aggregates of which nothing else is left. */
async function* liveWorld(archive: Archive, counted: () => void): AsyncIterable<Saved> {
  const now = Date.now();
  for await (const saved of archive.dump()) {
    if ('aggregate' in saved) {
      saved.receipts = saved.receipts.filter(([, , expiresAt]) => expiresAt === null || expiresAt > now);
      if (rowsIn(saved) === 0) continue;
      counted();
    }
    yield saved;
  }
}

async function refuseToReplace(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  if (existing.isFile()) {
    const file = await open(path);
    if (await looksLikeBackup(file).finally(() => file.close())) return;
  }
  throw new UsageError(`${path} exists and is not a Tallgrass backup. Choose another name.`);
}

async function sync(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

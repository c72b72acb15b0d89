import { randomBytes } from 'node:crypto';
import { open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { UsageError } from '../../kernel/errors.ts';
import { type ArchiveReader, rowsIn, type Saved } from '../archive.ts';
import { rootCause } from '../cause.ts';
import { halfRestored, noWorld } from '../format.ts';
import { readArchive } from '../open.ts';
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
  const archive = await readArchive(settings);
  const partial = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await refuseToReplace(path);
    // It holds password hashes and players' private text.
    const write = (zipped: AsyncIterable<Buffer>) => writeFile(partial, zipped, { flag: 'wx', mode: 0o600 });
    const outcome = await save(archive, progress, (text) => pipeline(text, createGzip(), write, { signal }));
    await sync(partial, 'r+');
    await rename(partial, path);
    // Not every system can sync a folder.
    await sync(dirname(path), 'r').catch(() => {});
    return outcome;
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

/** Writes the whole world to `output`. What a failure leaves there lacks its end, so no restore takes it. */
export async function backUpTo(
  settings: StoreSettings,
  output: Writable,
  progress: Progress,
  signal?: AbortSignal,
): Promise<Outcome> {
  const archive = await readArchive(settings);
  // A pipeline does not wait for its last writes to standard output, and so would miss their failure.
  const sink = new Writable({ write: (chunk, _, done) => output.write(chunk, done) });
  output.on('error', (error) => sink.destroy(error));
  try {
    return await save(archive, progress, (text) => pipeline(text, createGzip(), sink, { signal }));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const reason = signal?.aborted ? 'interrupted' : rootCause(error).message;
    throw new UsageError(
      `The backup failed (${reason}), and what it wrote is incomplete. Put that right and try again.`,
    );
  } finally {
    await archive.close();
  }
}

async function save(
  archive: ArchiveReader,
  progress: Progress,
  write: (text: AsyncIterable<string>) => Promise<void>,
): Promise<Outcome> {
  const state = await archive.state();
  if (state === 'new') throw noWorld(archive.description);
  if (state === 'restoring') throw halfRestored(archive.description);
  let aggregates = 0;
  let warning: string | undefined;
  const world = archive.dump((text) => {
    warning = text;
  });
  await write(backupText(liveWorld(world, () => progress('Saving', ++aggregates))));
  return { aggregates, store: archive.description, warning };
}

/** Leaves out expired receipts, which stores remove lazily, and aggregates of which nothing else is left. */
async function* liveWorld(world: AsyncIterable<Saved>, counted: () => void): AsyncIterable<Saved> {
  const now = Date.now();
  for await (const saved of world) {
    if ('aggregate' in saved) {
      saved.receipts = saved.receipts.filter(([, , expiresAt]) => expiresAt === null || expiresAt > now);
      if (rowsIn(saved) === 0) continue;
      if (!saved.continues) counted();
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

import { randomUUID } from 'node:crypto';
import { type FileHandle, open, stat, unlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '../../kernel/errors.ts';
import { type Archive, beginsAggregate, rowsIn, type Saved } from '../archive.ts';
import { rootCause } from '../cause.ts';
import { halfRestored } from '../format.ts';
import { openArchive } from '../open.ts';
import type { StoreSettings } from '../settings.ts';
import { readBackup } from './file.ts';
import type { Outcome, Progress } from './progress.ts';

const ROWS_PER_BATCH = 5000;

/**
 * Checks the whole backup, then loads it into an empty store, or with `startOver` into a half-restored one.
 * `source` is a path, or standard input.
 */
export async function restore(
  settings: StoreSettings,
  source: string | AsyncIterable<Buffer>,
  progress: Progress,
  startOver: boolean = false,
): Promise<Outcome> {
  const path = typeof source === 'string' ? source : 'Standard input';
  const file = await (typeof source === 'string' ? openFile(source) : spool(source));
  try {
    let total = 0;
    for await (const saved of readBackup(file, path))
      if (beginsAggregate(saved)) progress('Checking', ++total);

    const archive = await openArchive(settings);
    try {
      const wipe = await checkTarget(archive, startOver);
      await load(archive, wipe, readBackup(file, path), (done) => progress('Restoring', done, total));
      return { aggregates: total, store: archive.description };
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw new UsageError(
        `The restore stopped (${rootCause(error).message}). Put that right, and run it again with --start-over.`,
      );
    } finally {
      await archive.close();
    }
  } finally {
    await file.close();
  }
}

async function openFile(path: string): Promise<FileHandle> {
  try {
    // A pipe could not be read twice.
    if (!(await stat(path)).isFile()) throw new Error('it is not a regular file');
    return await open(path);
  } catch (error) {
    throw new UsageError(
      `Cannot read ${path} (${(error as Error).message}). Name a file that "tallgrass backup" wrote.`,
    );
  }
}

/** A copy that can be read twice. It loses its name before its first byte, so not even a kill leaves it behind. */
async function spool(input: AsyncIterable<Buffer>): Promise<FileHandle> {
  const path = join(tmpdir(), `tallgrass-${randomUUID()}`);
  let file: FileHandle | undefined;
  try {
    file = await open(path, 'wx+', 0o600);
    await unlink(path);
    await writeFile(file, input);
    return file;
  } catch (error) {
    await file?.close();
    throw new UsageError(
      `Cannot hold standard input in ${tmpdir()} to check it (${(error as Error).message}). Set TMPDIR to a folder with room for the backup, or name a file.`,
    );
  }
}

/** Whether an earlier restore's work has to be wiped. */
async function checkTarget(archive: Archive, startOver: boolean): Promise<boolean> {
  const state = await archive.state();
  if (state === 'occupied') {
    throw new UsageError(
      `There is already a world in ${archive.description}. Restore into an empty DATA_DIR, Redis database or REDIS_PREFIX.`,
    );
  }
  if (state === 'restoring' && !startOver) throw halfRestored(archive.description);
  return state === 'restoring';
}

async function load(
  archive: Archive,
  wipe: boolean,
  world: AsyncIterable<Saved>,
  loaded: (aggregates: number) => void,
): Promise<void> {
  let batch: Saved[] = [];
  let rows = 0;
  let aggregates = 0;
  const flush = async () => {
    await archive.load(batch);
    loaded(aggregates);
    batch = [];
    rows = 0;
  };

  await archive.beginRestore(wipe);
  for await (const saved of world) {
    batch.push(saved);
    rows += rowsIn(saved);
    if (beginsAggregate(saved)) aggregates++;
    if (rows >= ROWS_PER_BATCH) await flush();
  }
  await flush();
  await archive.finishRestore();
}

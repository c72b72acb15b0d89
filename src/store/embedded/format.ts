import { UsageError } from '../../kernel/errors.ts';
import { rootCause } from '../cause.ts';
import { checkFormat, FORMAT_VERSION, type Format } from '../format.ts';
import { Database } from './database.ts';
import { FORMAT } from './keys.ts';

/** One transaction covers the whole store, so it needs no more than one partition. */
export const EMBEDDED_FORMAT: Format = { version: FORMAT_VERSION, partitions: 1 };

/** Opens the folder, and hands `accept` its format, or null for a new store. Fails with one clear line. */
export async function openDatabase<T>(
  directory: string,
  accept: (format: Format | null, database: Database) => Promise<T>,
): Promise<T> {
  let database = new Database(directory);
  try {
    if (database.claimProcessId().leftovers) {
      // They would keep every page from being used again, and LMDB drops those with our id only as we close.
      await database.close();
      database = new Database(directory);
      database.claimProcessId();
    }
    const recorded = database.get(FORMAT);
    const format = recorded === null ? null : checkFormat(recorded, EMBEDDED_FORMAT.partitions, directory);
    return await accept(format, database);
  } catch (error) {
    await database.close();
    if (error instanceof UsageError) throw error;
    const { message } = rootCause(error);
    throw new UsageError(
      `Cannot use the data in ${directory} (${message}). Check the disk and its free space.`,
    );
  }
}

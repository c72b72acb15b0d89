import { createReadStream } from 'node:fs';
import { realpath, stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { MAX_FILE_BYTES } from '../client/goal-files.ts';
import { type FileToImport, prepareImport, UnreadableFile } from '../client/habit-files/index.ts';
import { tooLarge } from '../features/goals/files/read.ts';
import { UsageError } from '../kernel/errors.ts';
import { plain } from '../terminal/text.ts';
import { replaceFile } from './replace-file.ts';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

function fileError(action: 'read' | 'write', path: string, error: unknown): UsageError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot ${action} ${path}: ${causes[code] ?? message}.`);
}

async function* atMost(source: AsyncIterable<Buffer>, bytes: number): AsyncIterable<Buffer> {
  let total = 0;
  for await (const chunk of source) {
    yield chunk;
    total += chunk.length;
    if (total > bytes) return;
  }
}

/** A file, or for `-` standard input, made ready for `importGoals`. Fails with a UsageError. */
export async function readGoalFile(path: string): Promise<FileToImport> {
  const source = path === '-' ? process.stdin : createReadStream(path);
  const bytes = await buffer(atMost(source, MAX_FILE_BYTES)).catch((error) => {
    throw fileError('read', path, error);
  });
  if (bytes.length > MAX_FILE_BYTES) throw new UsageError(tooLarge().message);
  try {
    return prepareImport(bytes, {
      now: Date.now(),
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC',
    });
  } catch (error) {
    throw error instanceof UnreadableFile ? new UsageError(plain(error.message)) : error;
  }
}

/** An earlier save of that name stays whole until the new one is. Fails with a UsageError. */
export async function writeGoalFile(path: string, text: string): Promise<void> {
  const earlier = await stat(path).catch(() => undefined);
  // Through a link, the file that it points to is the one to replace.
  const target = earlier?.isFile() ? await realpath(path) : path;
  try {
    if (earlier && !earlier.isFile()) await writeFile(path, text);
    else replaceFile(target, text, earlier?.mode);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

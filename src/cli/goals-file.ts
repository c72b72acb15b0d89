import { createReadStream } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decodeGoalFile } from '../client/goal-files.ts';
import { tooLarge } from '../features/goals/files/read.ts';
import { MAX_JSON_EXPORT_BYTES } from '../features/goals/files/saved-game.ts';
import { UsageError } from '../kernel/errors.ts';

/** The largest export, saved again as UTF-16 with its mark. */
const MOST_BYTES = 2 * MAX_JSON_EXPORT_BYTES + 2;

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

/** The text of a file, or for `-` of standard input, in UTF-8, UTF-16 or Windows-1252. Fails with a UsageError. */
export async function readGoalFile(path: string): Promise<string> {
  const source = path === '-' ? process.stdin : createReadStream(path);
  const bytes = await buffer(atMost(source, MOST_BYTES)).catch((error) => {
    throw fileError('read', path, error);
  });
  if (bytes.length > MOST_BYTES) throw new UsageError(tooLarge().message);
  return decodeGoalFile(bytes);
}

/** An earlier save of that name stays whole until the new one is. Fails with a UsageError. */
export async function writeGoalFile(path: string, text: string): Promise<void> {
  const earlier = await stat(path).catch(() => undefined);
  // Through a link, the file that it points to is the one to replace.
  const target = earlier?.isFile() ? await realpath(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    if (earlier && !earlier.isFile()) return await writeFile(path, text);
    await writeFile(draft, text, { mode: earlier?.mode, flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw fileError('write', path, error);
  }
}

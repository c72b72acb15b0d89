// The backup file: JSON lines under gzip, whose checksum covers them all. docs/backup.md describes it.
import type { FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { UsageError } from '../../kernel/errors.ts';
import type { Saved } from '../archive.ts';
import { FORMAT_VERSION } from '../format.ts';

const MAGIC = 'tallgrass-backup';
const CHUNK_BYTES = 1 << 16;

/** Stores join names with control characters, and lmdb limits a key's length. */
const name = z.string().regex(/^[ -~]{1,600}$/);
const key = z.string().regex(/^[ -~]{0,600}$/);
const time = z.int().nonnegative();

const Header = z.object({ format: z.literal(MAGIC), version: z.int().positive() });
const Trailer = z.strictObject({ end: z.int() });
const Line = z.union([
  z.strictObject({
    aggregate: name,
    version: z.string().nullable(),
    parts: z.array(z.tuple([name, z.string()])),
    items: z.array(z.tuple([name, key, z.string()])),
    receipts: z.array(z.tuple([key, z.string(), time.nullable()])),
    entries: z.array(z.tuple([name, key, z.int()])),
    tasks: z.array(z.tuple([key, z.string(), time, z.int().nonnegative()])),
    continues: z.literal(true).optional(),
  }),
  z.strictObject({ counters: z.array(z.tuple([name, z.int()])) }),
  Trailer,
]);

/** The file's text before compression, in chunks big enough to be worth a trip to zlib's thread. */
export async function* backupText(world: AsyncIterable<Saved>): AsyncIterable<string> {
  let chunk = `${JSON.stringify({ format: MAGIC, version: FORMAT_VERSION, takenAt: new Date() })}\n`;
  let count = 0;
  for await (const saved of world) {
    // Better to learn it now than on the day of the restore.
    if (!Line.safeParse(saved).success) {
      throw new Error(
        `${'aggregate' in saved ? saved.aggregate : 'a counter'} holds what could not be restored`,
      );
    }
    chunk += `${JSON.stringify(saved)}\n`;
    count++;
    if (chunk.length < CHUNK_BYTES) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}${JSON.stringify({ end: count })}\n`;
}

/** Reads from the start. Only a file that is read to its end without a `UsageError` is sound. */
export async function* readBackup(file: FileHandle, path: string): AsyncIterable<Saved> {
  let count = -1;
  let ended = false;
  try {
    for await (const text of linesOf(file)) {
      if (count === -1) checkHeader(text, path);
      else {
        const line = Line.safeParse(JSON.parse(text)).data;
        if (!line || ended) throw new Error(`line ${count + 2} makes no sense`);
        if ('end' in line) {
          if (line.end !== count) throw new Error('lines are missing');
          ended = true;
        } else yield line;
      }
      count++;
    }
    if (!ended) throw new Error('it is cut short');
  } catch (error) {
    if (error instanceof UsageError) throw error;
    // JSON.parse would quote the file, which holds players' text.
    const reason = error instanceof SyntaxError ? 'a line is not JSON' : (error as Error).message;
    throw new UsageError(`${path} is damaged, or is not a Tallgrass backup (${reason}). Use another copy.`);
  }
}

/** Whether the file starts as a backup does. */
export async function looksLikeBackup(file: FileHandle): Promise<boolean> {
  try {
    for await (const text of linesOf(file)) return Header.safeParse(JSON.parse(text)).success;
    return false;
  } catch {
    return false;
  }
}

function checkHeader(text: string, path: string): void {
  const header = Header.safeParse(JSON.parse(text)).data;
  if (!header) throw new Error('it has no header');
  if (header.version > FORMAT_VERSION) {
    throw new UsageError(
      `${path} has format version ${header.version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Tallgrass.`,
    );
  }
}

// Not readline, which on newer Node also ends a line at U+2028.
async function* linesOf(file: FileHandle): AsyncIterable<string> {
  let pending: Buffer[] = [];
  const unzipped = pipeline(chunksOf(file), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  for await (let chunk of unzipped as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf('\n'); end !== -1; end = chunk.indexOf('\n')) {
      yield Buffer.concat([...pending, chunk.subarray(0, end)]).toString();
      pending = [];
      chunk = chunk.subarray(end + 1);
    }
    pending.push(chunk);
  }
}

// Not a read stream, which would close the file: a restore reads it twice.
async function* chunksOf(file: FileHandle): AsyncIterable<Buffer> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

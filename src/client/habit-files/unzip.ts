import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { MOST_BYTES, UnreadableFile } from './habits.ts';

/** Deflate packs at most about a thousand to one, so one step cannot unpack far past the limit. */
const STEP_BYTES = 8 * 1024;

/** The wanted files, by path. It counts what really comes out, since the sizes that a zip states can be false. */
export function unzip(bytes: Uint8Array, isWanted: (path: string) => boolean): Map<string, Uint8Array> {
  const pieces = new Map<string, Uint8Array[]>();
  let total = 0;
  const zip = new Unzip((file) => {
    const path = file.name.replaceAll('\\', '/');
    if (!isWanted(path)) return;
    const found: Uint8Array[] = [];
    pieces.set(path, found);
    file.ondata = (error, piece) => {
      if (error) throw error;
      total += piece.length;
      if (total <= MOST_BYTES) found.push(piece);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && total <= MOST_BYTES; at += STEP_BYTES)
      zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    // Only the list at its end shows that a zip is whole.
    if (total <= MOST_BYTES) unzipSync(bytes, { filter: () => false });
  } catch {
    throw new UnreadableFile('This zip is cut short, damaged or locked with a password. Export it again.');
  }
  if (total > MOST_BYTES)
    throw new UnreadableFile('This zip unpacks to more than the 16 MB that an import takes.');
  return new Map([...pieces].map(([path, found]) => [path, joined(found)]));
}

function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

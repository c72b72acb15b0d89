// Between a goal file's bytes and the API's text, for the web app and the command line. Not in the package's entry.
import type { ExportFormat } from './generated.ts';

function decode(encoding: string, bytes: Uint8Array, fatal = false): string {
  // Without `stream`, some releases of Node decode Windows-1252 as Latin-1, which has no € or curly quotes.
  const decoder = new TextDecoder(encoding, { fatal });
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decodeGoalFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // A goal file starts with an ASCII character, so UTF-16 without a mark shows by its zero byte.
  if ((first === 0xff && second === 0xfe) || second === 0) return decode('utf-16le', bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return decode('utf-16be', bytes);
  try {
    return decode('utf-8', bytes, true);
  } catch {
    return decode('windows-1252', bytes);
  }
}

/** An export as it is to be saved. Without the mark, Excel takes UTF-8 for Windows-1252. */
export function asGoalFile(format: ExportFormat, text: string): string {
  return format === 'CSV' ? `\uFEFF${text}` : text;
}

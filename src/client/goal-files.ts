// Between a goal file's bytes and the API's text, for the web app and the command line. Not in the package's entry.
import type { ExportFormat } from './generated.ts';

/** The largest export, saved again as UTF-16 with its mark. The server has the exact limits; this one spares the device. */
export const MAX_FILE_BYTES: number = 32 * 1024 * 1024 + 2;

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

export function formatNamedBy(path: string): ExportFormat {
  return (/\.(json|csv)$/i.exec(path)?.[1]?.toUpperCase() ?? 'TEXT') as ExportFormat;
}

/** An export as it is to be saved. Without the mark, Excel takes UTF-8 for Windows-1252. */
export function asGoalFile(format: ExportFormat, text: string): string {
  return format === 'CSV' ? `\uFEFF${text}` : text;
}

// The largest export, saved again as UTF-16. The server has the exact limits; this one spares the tab.
const MOST_BYTES = 32 * 1024 * 1024 + 2;

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export async function readText(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) {
    throw new Error('This file is too large. A save file may have 1 MB, and a JSON export 16 MB.');
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = bytes.subarray(0, 2).join();
  // A goal file starts with an ASCII character, so UTF-16 without a mark shows by its zero byte.
  if (mark === '255,254' || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (mark === '254,255' || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

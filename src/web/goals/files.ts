import { decodeGoalFile } from '../../client/goal-files.ts';

// The largest export, saved again as UTF-16. The server has the exact limits; this one spares the tab.
const MOST_BYTES = 32 * 1024 * 1024 + 2;

export async function readText(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) {
    throw new Error('This file is too large. A save file may have 1 MB, and a JSON export 16 MB.');
  }
  return decodeGoalFile(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

import { MAX_FILE_BYTES } from '../../client/goal-files.ts';
import type { FileToImport } from '../../client/habit-files/index.ts';

export async function readFile(file: Blob, when: { now: number; timeZone: string }): Promise<FileToImport> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error('This file is too large. A save file may have 1 MB, and a JSON export 16 MB.');
  }
  const { prepareImport } = await import('../../client/habit-files/index.ts');
  return prepareImport(new Uint8Array(await file.arrayBuffer()), when);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

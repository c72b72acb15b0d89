import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** The earlier file stays whole until the new one is. write-file-atomic would take a short write, as on a full disk, for done. */
export function replaceFile(path: string, text: string, mode: number | undefined): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode, flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const read = (path) => readFileSync(join(root, path), 'utf8');

export const manual = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

export const pages = ['README.md', 'CONTRIBUTING.md', ...manual];

/** `source` is the file that a comment above the block says that it is taken from. */
export function blocksOf(page) {
  return [...read(page).matchAll(/(?:<!-- (\S+) -->\n)? *```\w*\n(.*?)```/gs)].map(([, source, code]) => ({
    source,
    code,
  }));
}

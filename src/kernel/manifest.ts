import { readFileSync } from 'node:fs';

/** The package's own `package.json`. */
export const manifest: { version: string; description: string } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

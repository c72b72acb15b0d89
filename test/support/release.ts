import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The last release that stored format 1. */
export const RELEASE = '3c7f2f7fc1bf88e3cdb89c9bd6de6585a1b95f03';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** A shallow clone lacks it. */
export const hasRelease = () => spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: root }).status === 0;

/** The release's `dist`, without its web app. It is built once, in a place where it finds today's dependencies. */
export function buildRelease() {
  const cache = join(root, 'node_modules/.cache');
  const built = join(cache, `release-${RELEASE}`);
  if (existsSync(built)) return join(built, 'dist');

  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(`${built}-`);
  const files = ['src', 'package.json', 'tsconfig.json', 'tsconfig.build.json'];
  execFileSync('git', ['archive', '--output', join(cwd, 'release.tar'), RELEASE, ...files], { cwd: root });
  execFileSync('tar', ['-xf', 'release.tar'], { cwd });
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  execFileSync(
    process.execPath,
    [tsc, '-p', 'tsconfig.build.json', '--declaration', 'false', '--isolatedDeclarations', 'false'],
    { cwd },
  );
  cpSync(join(cwd, 'src'), join(cwd, 'dist'), {
    recursive: true,
    filter: (path) => statSync(path).isDirectory() || /\.(lua|data\.json)$/.test(path),
  });
  renameSync(cwd, built);
  return join(built, 'dist');
}

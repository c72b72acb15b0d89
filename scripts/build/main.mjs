// Builds into dist all that it takes to serve. That needs no TypeScript, which only adds the types.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { build, transformWithOxc } from 'vite';

async function compile(source, target) {
  const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source, {
    target: 'es2023',
    sourcemap: false,
    typescript: { rewriteImportExtensions: 'rewrite' },
  });
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, code);
}

rmSync('dist', { recursive: true, force: true });
for (const path of readdirSync('src', { recursive: true })) {
  if (path.startsWith(`web${sep}`)) continue;
  const [source, target] = [join('src', path), join('dist', path)];
  if (path.endsWith('.ts')) await compile(source, target.replace(/\.ts$/, '.js'));
  else if (/\.(lua|data\.json)$/.test(path)) cpSync(source, target);
}
chmodSync('dist/cli/main.js', 0o755);
await build({ root: 'src/web', logLevel: 'warn' });

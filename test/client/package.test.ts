import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';

const app = fileURLToPath(new URL('fixtures/app.ts', import.meta.url));

test('in a program that imports tallgrass/client, results narrow and wrong variables do not compile', () => {
  const options = [
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    '--types',
    'node',
  ];
  const { status, stdout } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', ...options, app],
    { encoding: 'utf8' },
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test('a browser bundle is small, and holds no unused document and nothing of Node', async () => {
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, modulePreload: false, rollupOptions: { input: app } },
  })) as { output: { code?: string }[] };
  const code = output.map((chunk) => chunk.code).join('\n');
  expect(code).toContain('ThrowBall');
  expect(code).not.toMatch(/ImportGoals|Sec-WebSocket-Key/);
  expect(gzipSync(code).length).toBeLessThan(12_000);
});

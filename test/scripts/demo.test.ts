import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createClient, LatestRaidDocument, WorldStatsDocument } from '../../src/client/index.ts';
import { freePort } from '../support/ports.ts';

test('the demo plays a world of its own, and Ctrl-C leaves nothing behind', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-test-'));
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    TMPDIR: folder,
    TSX_DISABLE_CACHE: '1',
    DATA_DIR: join(folder, 'real-data'),
    REDIS_URL: `redis://127.0.0.1:${await freePort()}`,
  };
  const demo = spawn(process.execPath, ['--import', 'tsx', 'scripts/demo/main.ts'], { env });
  onTestFinished(() => {
    demo.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  });
  const output = { stdout: '', stderr: '' };
  demo.stdout.on('data', (text) => {
    output.stdout += text;
  });
  demo.stderr.on('data', (text) => {
    output.stderr += text;
  });
  const worlds = () => readdirSync(folder).filter((name) => !name.startsWith('tsx'));

  await expect.poll(() => output.stdout, { timeout: 40_000 }).toContain('/dashboard');
  const client = createClient({ url: output.stdout.match(/(http\S+)\/dashboard/)[1] });
  const stillAtZero = async () => {
    const { worldStats } = await client.request(WorldStatsDocument);
    return Object.keys(worldStats).filter((name) => worldStats[name] === 0);
  };
  await expect.poll(stillAtZero, { timeout: 60_000, interval: 250 }).toEqual([]);
  const [, guildId, token] = output.stdout.match(/dashboard#\/guild\/(\w+)\/(\w+)/);
  client.setToken(token);
  const { raid } = (await client.request(LatestRaidDocument, { guildId })).guild;
  expect([raid.status, raid.hp < raid.maxHp]).toEqual(['ACTIVE', true]);
  expect(worlds()).toEqual([expect.stringMatching(/^tallgrass-demo-/)]);

  demo.kill('SIGINT');
  expect(await once(demo, 'close')).toEqual([0, null]);
  expect(output.stderr).toBe('');
  expect(worlds()).toEqual([]);
}, 120_000);

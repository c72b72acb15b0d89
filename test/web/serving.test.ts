import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { onStore } from '../support/world.ts';

const assets = () => readdirSync('dist/web/assets').map((name) => `/assets/${name}`);

onStore('embedded', 'serving the web app', {}, (world) => {
  test.for(['/', '/dashboard', '/dashboard/', '/?from=readme'])(
    '%s is the page, under a strict policy',
    async (path) => {
      const { status, headers } = await fetch(world.url + path);
      expect(status).toBe(200);
      expect(headers.get('content-type')).toBe('text/html; charset=utf-8');
      expect(headers.get('cache-control')).toBe('no-cache');
      expect(headers.get('content-security-policy')).toMatch(
        /^default-src 'none'(; [a-z-]+ '(self|none)')+$/,
      );
    },
  );

  test('each asset has its type, and is cached for good', async () => {
    const types = { js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };
    for (const path of assets()) {
      const { headers } = await fetch(world.url + path, { method: 'HEAD' });
      expect(headers.get('content-type')?.split(';')[0]).toBe(types[path.split('.')[1]]);
      expect(headers.get('cache-control')).toContain('immutable');
    }
  });

  test.for([
    ['/tallgrass-worker.js', 'text/javascript; charset=utf-8'],
    ['/tallgrass-app/manifest.webmanifest', 'application/manifest+json'],
    ['/tallgrass-app/icon-512.png', 'image/png'],
  ])('%s keeps its name between releases, and so is revalidated', async ([path, type]) => {
    const { headers } = await fetch(world.url + path);
    expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([type, 'no-cache']);
  });

  test.for([
    ['gzip, deflate, br', 'br'],
    ['br;q=0, gzip;q=0.5', 'gzip'],
    ['identity', null],
  ])('accepting "%s" gets the same text as %s', async ([accepted, encoding]) => {
    const response = await fetch(world.url, { headers: { 'accept-encoding': String(accepted) } });
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(await response.text()).toBe(readFileSync('dist/web/index.html', 'utf8'));
  });

  test('a page that has not changed is not sent again', async () => {
    const etag = String((await fetch(world.url)).headers.get('etag'));
    expect((await fetch(world.url, { headers: { 'if-none-match': etag } })).status).toBe(304);
  });

  test.for([
    '/assets/',
    '/assets/gone.js',
    '/assets/../../../package.json',
    '/assets/%2e%2e/index.html',
    '/play',
  ])('%s is not found', async (path) => {
    // Not fetch, which would resolve the dots before sending them.
    const status = await new Promise((resolve) =>
      get(world.url, { path }, (reply) => resolve(reply.resume().statusCode)),
    );
    expect(status).toBe(404);
  });

  test('the game is under 70 kB gzipped, and what is fetched on demand under 25 kB each for goals, for screens and for the rest', async () => {
    const page = await (await fetch(world.url)).text();
    const sizeOf = (paths) =>
      paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0);
    expect(sizeOf(assets().filter((path) => page.includes(path)))).toBeLessThan(70_000);
    const onDemand = assets().filter((path) => !page.includes(path));
    const ofGoals = onDemand.filter((path) => /\/(goal-list|dialogs|habit-files)-/.test(path));
    expect(sizeOf(ofGoals)).toBeLessThan(25_000);
    const ofScreens = onDemand.filter((path) => /-screen-|guild-|training-|tour-/.test(path));
    expect(sizeOf(ofScreens)).toBeLessThan(25_000);
    expect(sizeOf(onDemand) - sizeOf(ofGoals) - sizeOf(ofScreens)).toBeLessThan(25_000);
  });
});

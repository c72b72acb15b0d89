import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { defaultMap } from '../../src/features/capture/map.ts';
import { builtIn } from '../../src/index.ts';
import { loadRules } from '../../src/kernel/rules.ts';
import { compose } from '../../src/server/compose.ts';
import { limits } from '../../src/server/limits/limits.ts';
import { createMetrics } from '../../src/server/metrics.ts';
import { readSettings } from '../../src/server/settings.ts';
import { blocksOf, manual, pages, read, root } from './manual.ts';

test.each(pages)('every link in %s leads somewhere', (page) => {
  const anchors = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)].filter(
    ([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, path)) || (anchor && !anchors(path).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the manual stays under 22,000 words', () => {
  expect(manual.map(read).join(' ').match(/\S+/g).length).toBeLessThan(22_000);
});

test("the library page has each feature's needs", () => {
  const page = read('docs/library.md');
  for (const { name, needs = [] } of Object.values(builtIn)) {
    const row = page.split('\n').find((line) => line.startsWith(`| \`${name}\` |`));
    expect(row?.split('|')[2].match(/\w+/g) ?? (row && [])).toEqual(needs.map((needed) => needed.name));
  }
});

test('the README lists every page', () => {
  expect(manual.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the settings page names every setting, and the limits page every limit', () => {
  const names = new Set();
  for (const env of [{}, { REDIS_URL: 'rediss://redis.example', REDIS_SENTINEL_MASTER: 'game' }]) {
    readSettings(new Proxy(env, { get: (target, name) => names.add(name) && target[name] }));
  }
  expect(names).toContain('REDIS_TLS_CA_FILE');
  const listed = (name) => read(name.startsWith('LIMIT_') ? 'docs/limits.md' : 'docs/settings.md');
  expect([...names].filter((name) => !listed(name).includes(`\`${name}\``))).toEqual([]);
  const size = (bytes) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`);
  const row = (name, max) =>
    `| \`${name}\` | ${/bytes/i.test(name) ? size(max) : max.toLocaleString('en')} |`;
  expect(
    Object.entries(limits).filter(([name, max]) => !read('docs/limits.md').includes(row(name, max))),
  ).toEqual([]);
});

test('the deploying page names every metric', () => {
  const names = createMetrics(undefined, () => 0)
    .registry.getMetricsAsArray()
    .filter(({ name }) => name.startsWith('tallgrass_'))
    .map(({ name }) => name.replace('tallgrass_', ''));
  expect(names).toContain('operations_total');
  expect(names.filter((name) => !read('docs/deploying.md').includes(`\`${name}\``))).toEqual([]);
});

test('the rules file on the settings page loads, and shows the defaults', async () => {
  const { rules: rulesSections } = compose();
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [{ code: text }] = blocksOf('docs/settings.md');
  writeFileSync(join(folder, 'rules.json'), text);
  const all = (rules) =>
    Object.fromEntries(rulesSections.map((section) => [section.name, rules.of(section)]));
  const shown = JSON.parse(text);
  expect(
    all(await loadRules(rulesSections, readSettings({ RULES_FILE: join(folder, 'rules.json') }).rules)),
  ).toEqual(shown);
  expect(all(await loadRules(rulesSections))).toEqual({
    ...shown,
    capture: { ...shown.capture, map: defaultMap, regions: expect.objectContaining({ length: 8 }) },
  });
});

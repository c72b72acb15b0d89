import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { programs } from '../support/programs.ts';
import { onStore } from '../support/world.ts';

const pathOf = (name) => fileURLToPath(new URL(`../../deploy/${name}`, import.meta.url));
const [rules, cases] = ['alerts.yml', 'alerts.test.yml'].map((name) => readFileSync(pathOf(name), 'utf8'));
const all = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, found]) => found))];

describe.skipIf(!programs.promtool)('promtool', () => {
  test.each([
    ['check', 'alerts.yml'],
    ['test', 'alerts.test.yml'],
  ])('%s rules passes on %s', (command, file) => {
    const { status, stdout, stderr } = spawnSync(programs.promtool, [command, 'rules', pathOf(file)]);
    expect(status, `${stdout}${stderr}`).toBe(0);
  });
});

test('every alert has a case in which it fires, and one in which it stays quiet', () => {
  const alerts = all(rules, /- alert: (\w+)/g);
  expect(alerts).toContain('TallgrassServerDown');
  expect(all(cases, /alertname: (\w+)\n.*\n *exp_alerts:\n *- /g)).toEqual(alerts);
  expect(all(cases, /alertname: (\w+),.*exp_alerts: \[\]/g)).toEqual(alerts);
});

onStore('embedded', 'the alert rules', {}, (world) => {
  // The counts of open files come from /proc.
  test.runIf(process.platform === 'linux')('name only metrics that a server exposes', async () => {
    const text = await (await fetch(`${world.url}/metrics`)).text();
    // A counter has no sample until its first count.
    const exposed = [...all(text, /^(\w+)/gm), ...all(text, /^# TYPE (\w+) counter/gm)];
    // Of the words with an underscore, those before a bracket are functions.
    const named = all(rules, /expr:(.*?)\n *(?:for|labels):/gs).flatMap((expression) =>
      all(expression, /\b([a-z]+_\w+)\b(?!\()/g),
    );
    expect(named).toEqual(expect.arrayContaining(['tallgrass_store_seconds_bucket', 'process_max_fds']));
    expect(named.filter((name) => !exposed.includes(name))).toEqual([]);
  });

  test('name only codes that the server has', async () => {
    const { enumValues } = await world.api.get('{ __type(name: "GameErrorCode") { enumValues { name } } }');
    expect(enumValues.map(({ name }) => name)).toEqual(expect.arrayContaining(all(rules, /code="(\w+)"/g)));
  });
});

import { expect, test } from 'vitest';
import { catchOne, rules } from '../features/rankings/players.ts';
import { freePort } from '../support/ports.ts';
import { onStore } from '../support/world.ts';
import { codeUnder, recipesProject } from './recipes.ts';

const { node } = recipesProject();

onStore(
  'embedded',
  "the dashboard page's bot",
  { rules, env: { PORT: String(await freePort()), RATE_LIMIT: 'on' } },
  (world) => {
    test('misses no catch made while it or the server restarts', async () => {
      const [code] = codeUnder('A bot that misses nothing', 'dashboards');
      const catches = async (...names) => {
        for (const name of names) await catchOne(await world.newPlayer({ name }));
        return names.map((name) => `${name} caught Pikachu at level 5.`);
      };
      await catches('Too early');
      const first = node(code, world);
      await expect.poll(() => first.lines).toEqual(['Watching for catches.']);
      first.child.kill('SIGKILL');
      await first.ended;

      const missed = await catches('A', 'B', 'C', 'D', 'E');
      const { lines } = node(code, world);
      await expect.poll(() => lines.slice(1)).toEqual(missed);
      await world.restart();
      const later = await catches('F');
      await expect.poll(() => lines.slice(1)).toEqual([...missed, ...later]);
    });
  },
);

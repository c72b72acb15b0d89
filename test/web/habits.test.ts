import { expect, test } from 'vitest';
import { habiticaUser, LOOP, zipOf } from '../client/habit-samples.ts';
import { behindProxy } from '../client/support.ts';
import { newPlayer } from '../features/goals/goals-api.ts';
import { inBrowser, press, shows, tickDay } from './visitors.ts';

const WEDNESDAY = Date.parse('2026-06-10T12:00Z');
const DAY_MS = 86_400_000;

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(content)], fileName));
      return dropped;
    },
    [name, [...Buffer.from(bytes)]],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

inBrowser('habits', {}, (world, visit) => {
  async function withHabits() {
    world.setTime(WEDNESDAY);
    const player = await newPlayer(world);
    const gym = await player.create('ETERNAL', {
      name: 'Gym',
      schedule: { weekdays: ['MONDAY', 'WEDNESDAY'] },
    });
    await player.create('SIMPLE', { name: 'Call' });
    await player.create('ETERNAL', { name: 'Yoga', schedule: { weekdays: ['THURSDAY'] } });
    await player.create('ETERNAL', { name: 'Swim', schedule: { timesPerWeek: 1 } });
    return { player, gym };
  }

  test('Today has what is due first, and its lines stay put when they are ticked, undone or skipped', async () => {
    const { player } = await withHabits();
    const page = await visit('/#/goals', { as: player.api, viewport: { width: 320, height: 568 } });
    await shows(
      page,
      /0 of 3 done\s+Gym\s+Mon, Wed\s+Call\s+Swim\s+0 of 1 this week\s+Each.*\s+0 candy\s+Not due today\s+Yoga/,
    );
    await press(page, 'Tick Call');
    await press(page, 'Tick Swim');
    await press(page, 'Skip Gym today');
    await shows(
      page,
      /2 of 2 done\s+Gym\s+Skipped.*Call\s+Done today\s+Check-in\s+Swim\s+Done today\s+1 of 1 this week\s+Check-in\s+1 week.*Not due/s,
    );
    await press(page, 'Undo Call today');
    await press(page, 'Do not skip Gym today');
    await shows(page, '1 of 3 done');
    expect((await player.list()).score).toBe(10);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test('Today opens offline on the next day, with what is due then, and its tick counts for that day', async () => {
    const { player } = await withHabits();
    const proxy = await behindProxy(world);
    const page = await visit('/healthz', { as: player.api, baseURL: proxy.url, serviceWorkers: 'allow' });
    await page.clock.setSystemTime(WEDNESDAY);
    await page.goto('/#/goals');
    await press(page, 'Tick Swim');
    await shows(page, '1 of 1 this week');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    proxy.refuse();
    world.setTime(WEDNESDAY + DAY_MS);
    await page.clock.setSystemTime(WEDNESDAY + DAY_MS);
    await page.reload();
    await shows(page, /Jun 11.*0 of 2 done\s+Call\s+Yoga\s+Thu\s+Each.*Not due today\s+Gym.*Swim/s);
    await press(page, 'Tick Yoga');
    await press(page, 'History of Gym');
    await tickDay(page, '2026-06-08');
    await shows(page, 'Jun 8, 2026 is waiting');
    proxy.restore();
    await expect
      .poll(() => player.days(), { timeout: 20_000 })
      .toEqual({ '2026-06-08': 10, '2026-06-10': 10, '2026-06-11': 10 });
  });

  test('on the calendar a past day is ticked, skipped and taken back, and the streak follows', async () => {
    const { player, gym } = await withHabits();
    await player.recordOn(gym, '2026-06-01');
    const page = await visit('/#/goals', { as: player.api });
    await press(page, 'History of Gym');
    await press(page, 'Jun 8, 2026: due');
    await shows(page, /Current streak\s+1 day/);
    await page.getByRole('radio', { name: 'Skip days' }).check();
    await press(page, 'Jun 3, 2026: due');
    await shows(page, /Current streak\s+2 days/);
    await page.getByRole('radio', { name: 'Tick days' }).check();
    expect(await page.getByRole('button', { name: 'Jun 15, 2026' }).isDisabled()).toBe(true);
    await press(page, 'Jun 1, 2026: done');
    await expect.poll(() => player.days()).toEqual({ '2026-06-08': 10 });
  });

  test('a schedule is set and changed, a goal is archived and brought back, and the day starts later', async () => {
    world.setTime('2026-06-11T00:30Z');
    const page = await visit('/#/goals/all', { as: await world.newPlayer() });
    await press(page, 'New goal');
    await page.getByLabel('Name').fill('Read');
    await page.getByRole('radio', { name: 'Eternal' }).check();
    await page.getByRole('radio', { name: 'On set days' }).check();
    await press(page, 'Set this goal');
    await shows(page, 'Choose at least one day');
    for (const name of ['Sun', 'Tue']) await page.getByRole('checkbox', { name }).check();
    await press(page, 'Set this goal');
    await shows(page, 'Tue, Sun');
    await press(page, 'Edit Read');
    expect(await page.getByRole('checkbox', { name: 'Sun' }).isChecked()).toBe(true);
    await page.getByRole('radio', { name: 'Times a week' }).check();
    await press(page, 'Save');
    await shows(page, '3 times a week');
    await press(page, 'Archive Read');
    await shows(page, 'No goals yet');
    await page.getByRole('radio', { name: 'Archived' }).check();
    await press(page, 'Bring back Read');
    await shows(page, 'Nothing here');

    await page.goto('/#/account');
    await page.getByLabel('Hour at which your day begins').fill('4');
    await press(page, 'Save');
    await page.getByText('Profile saved.').waitFor();
    await page.goto('/#/goals');
    await press(page, 'Tick Read');
    await shows(page, /Jun 10, 2026\s+1 of 1 done\s+Read\s+Done today/);
  });

  test('a file that is dropped on any screen is previewed and imported, and no secret of it is sent', async () => {
    world.setTime(WEDNESDAY);
    const page = await visit('/#/account', { as: await world.newPlayer() });
    const sent = [];
    page.on('request', (request) => sent.push(request.postData()));
    await shows(page, 'Profile');
    await drop(page, 'habitica.json', habiticaUser().slice(0, 400));
    await shows(page, 'cut short or damaged');
    await drop(page, 'habitica.json', habiticaUser());
    await shows(page, /5 goals, a score of 67, 5 warnings.*Rewards are left out.*Mon, Thu, Sun · 1 record/s);
    await press(page, 'Add 5 goals');
    await shows(page, /Score\s+67/);
    await drop(page, 'Loop Habits CSV.zip', zipOf(LOOP));
    await press(page, 'Add 4 goals');
    await shows(page, /Run, slowly\s+0 of 2 this week/);
    expect(sent.join()).toContain('Drink water');
    expect(sent.join()).not.toMatch(/nobody@|5ec2e7ed/);
  });
});
